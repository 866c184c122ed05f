#include "demo.hpp"

namespace demos {
namespace {

using namespace froth;

AppDef appDefOf(const Demo& demo) {
    return {.title = "Froth: " + demo.name,
            .camera = demo.script.empty() ? std::optional(demo.camera) : std::nullopt,
            .mouseDrag = demo.mouseDrag,
            .background = demo.background};
}

class DemoScreen final : public Screen {
public:
    DemoScreen(const Demo& demo, const WorldDef& def) : Screen(appDefOf(demo), def), demo_(demo) {
        demo.build(world());
    }
    [[nodiscard]] std::string name() const override { return demo_.name; }
    void draw(Canvas& canvas) override { demo_.overlay(world(), canvas); }

private:
    const Demo& demo_;
};

}  // namespace

std::shared_ptr<Screen> screenOf(const Demo& demo, const WorldDef& def) {
    return demo.firstScreen != nullptr ? demo.firstScreen(def) : std::make_shared<DemoScreen>(demo, def);
}

int run(const Demo& demo, const WorldDef& def, const std::string& renderer) {
    App app(screenOf(demo, def));
    if (!renderer.empty()) app.setRenderer(renderer);
    app.addOverlay([&demo](const World& /*world*/, Canvas& canvas) {
        constexpr float height = 16;
        // It shrinks to fit a phone.
        const float room = static_cast<float>(canvas.size().width - 24) / (textWidth(demo.caption, height) + 1);
        canvas.screen().drawText(demo.caption, {12, 10}, {.height = std::floor(height * std::clamp(room, 0.6f, 1.0f))});
    });
    return app.run();
}

}  // namespace demos
