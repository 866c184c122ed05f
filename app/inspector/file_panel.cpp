#include <froth/definitions.hpp>
#include <froth/scene_screen.hpp>
#include "file_row.hpp"
#include "value_editors.hpp"
#include "widgets.hpp"

#include <filesystem>

namespace froth::detail {

FileRow::Choice FileRow::layOut() {
    editValue("file", path);
    std::error_code unreadable;
    const bool save = ImGui::Button(std::filesystem::exists(path, unreadable) ? "Save over it###save" : "Save###save");
    ImGui::SameLine();
    const bool open = ImGui::Button("Open");
    if (save || open) {
        outcome.clear();
        remarks.clear();
    }
    if (!outcome.empty()) note(outcome);
    for (const std::string& remark : remarks) note(remark, accentColor);
    return save ? Choice::Save : open ? Choice::Open : Choice::None;
}

namespace {

class FilePanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "File"; }
    /// The editor has its own, which ask before work is lost.
    [[nodiscard]] bool applies(const PanelContext& context) const override { return !context.director.editor; }

    void layOut(PanelContext& context) override {
        if (const auto* scene = dynamic_cast<const SceneScreen*>(&context.playback.screen());
            scene != nullptr && scene->name() != opened_) {
            opened_ = scene->name();
            // Only Froth's own kind of file can be saved.
            row_.path = std::filesystem::path(opened_).replace_extension(".json").string();
        }
        const FileRow::Choice choice = row_.layOut();
        if (choice == FileRow::Choice::Save) context.attempt([&] { save(context.world); });
        if (choice == FileRow::Choice::Open) context.attempt([&] { open(context); });
        note("It saves the world as it is now. It opens .json, .lua, .svg, .png, .pex and .plist files.");
    }

private:
    void save(const World& world) {
        for (const std::string& name : saveScene(world, row_.path, Unsavable::Skip))
            row_.remarks.push_back("Left out, since it is code: " + name);
        row_.outcome = "Saved " + row_.path;
    }

    void open(PanelContext& context) {
        AppDef def = context.playback.def();
        def.camera.reset();
        const WorldDef settings = defOf(context.world);
        const auto screen = std::make_shared<SceneScreen>(
            row_.path, LoadDef{.engine = settings.engine, .threads = settings.threads}, def);
        context.afterFrame = [screen, &screens = context.director.screens] {
            screens.replace(screens.size(), screen, {});
        };
        row_.outcome = "Opened " + row_.path;
        row_.remarks = screen->warnings();
    }

    FileRow row_{"scene.json"};
    std::string opened_;
};

}  // namespace

std::unique_ptr<Panel> makeFilePanel() { return std::make_unique<FilePanel>(); }

}  // namespace froth::detail
