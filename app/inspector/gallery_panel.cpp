#include "panel.hpp"
#include "widgets.hpp"

#include <algorithm>
#include <utility>

namespace froth::detail {
namespace {

class GalleryPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "Scenes"; }
    [[nodiscard]] bool applies(const PanelContext& context) const override { return !context.director.gallery.empty(); }

    void layOut(PanelContext& context) override {
        bool entered = searchField("Search the scenes", search_);
        const std::string shown = context.director.screens.bottom().screen().name();
        const bool changed = std::exchange(lastShown_, shown) != shown;
        ImGui::BeginChild("list");
        int found = 0;
        for (const GalleryEntry& entry : context.director.gallery) {
            if (!containsWords(entry.name + " " + entry.caption, search_)) continue;
            ImGui::PushID(found++);
            if (layOutEntry(entry, entry.name == shown) || std::exchange(entered, false))
                context.afterFrame = entry.open;
            if (changed && entry.name == shown && !ImGui::IsItemVisible()) ImGui::SetScrollHereY();
            ImGui::PopID();
        }
        if (found == 0) note("No scene has those words.");
        ImGui::EndChild();
    }

private:
    static bool layOutEntry(const GalleryEntry& entry, bool shown) {
        constexpr Vec2 padding{8, 3};
        const float width = std::max(1.0f, ImGui::GetContentRegionAvail().x - 2 * padding.x);
        const float line = ImGui::GetTextLineHeight() + 2;
        const float height = line + ImGui::CalcTextSize(entry.caption.c_str(), nullptr, false, width).y + 2 * padding.y;
        const Vec2 pen = toVec2(ImGui::GetCursorScreenPos()) + padding;
        const bool chosen = ImGui::Selectable("", shown, 0, {0, height});
        ImDrawList& drawing = *ImGui::GetWindowDrawList();
        drawing.AddText(toGui(pen), packed(shown ? accentColor : textColor), entry.name.c_str());
        drawing.AddText(nullptr, 0, {pen.x, pen.y + line}, packed(dimColor), entry.caption.c_str(), nullptr, width);
        return chosen;
    }

    std::string search_;
    std::string lastShown_;
};

}  // namespace

std::unique_ptr<Panel> makeGalleryPanel() { return std::make_unique<GalleryPanel>(); }

}  // namespace froth::detail
