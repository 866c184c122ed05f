#include <froth/limits.hpp>
#include "component_editor.hpp"
#include "widgets.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

class ViewPanel final : public Panel {
public:
    [[nodiscard]] const char* title() const override { return "View"; }

    void layOut(PanelContext& context) override {
        layOutRenderers(context);
        layOutCamera(context);
        heading("Window");
        Director& director = context.director;
        if (ImGui::Button("Screenshot")) director.takeScreenshotSoon();
        ImGui::SameLine();
        if (ImGui::Button(director.recording() ? "End the recording###gif" : "Record a GIF###gif"))
            director.toggleRecording();
        ImGui::SameLine();
        if (ImGui::Button("Keys")) director.helping = !director.helping;
    }

private:
    static void layOutRenderers(PanelContext& context) {
        RendererRing& ring = context.director.renderers;
        heading("Renderers: " + ring.name());
        note("Each one that you tick is drawn over the others.");
        for (const auto& renderer : ring.all()) {
            bool on = std::ranges::find(ring.shown(), renderer) != ring.shown().end();
            const bool wasOn = on;
            editComponent(context, *renderer, {.on = &on, .open = on});
            if (on != wasOn) ring.toggle(renderer);
        }
    }

    static void layOutCamera(PanelContext& context) {
        View& view = context.playback.view;
        Camera camera = view.camera();
        heading("Camera");
        bool changed = editValue("center", camera.center, {.unit = "m"});
        changed = editValue("size", camera.size, {.unit = "m", .min = limits::minSize}) || changed;
        if (changed) context.attempt([&] { view.choose(camera); });
        if (ImGui::Button("Reset")) view.goHome();
        ImGui::SameLine();
        if (ImGui::Button("Frame the scene")) context.attempt([&] { view.choose(frameScene(context.world)); });
    }
};

}  // namespace

std::unique_ptr<Panel> makeViewPanel() { return std::make_unique<ViewPanel>(); }

}  // namespace froth::detail
