#pragma once

#include "director.hpp"
#include "support/test.hpp"

/// 400 x 400 pixels on 10 x 10 m.
inline AppDef framed(AppDef def = {}) {
    def.size = {400, 400};
    def.camera = Camera{{}, {10, 10}};
    return def;
}

/// An app without its window.
struct Rig {
    explicit Rig(World& world, AppDef def = {}) : Rig(std::make_shared<Screen>(world, framed(std::move(def)))) {}
    explicit Rig(const std::shared_ptr<Screen>& screen) : app(screen) { director.begin(); }

    void tap(Key key) {
        director.press(key);
        director.release(key);
    }
    void pointAt(Vec2 point) { director.movePointer(director.top()->view.viewport().toScreen(point)); }
    void frames(int count) {
        for (int i = 0; i < count; ++i) director.update(h);
    }
    Image picture() {
        BitmapCanvas canvas(director.screens.pixels());
        director.draw(canvas);
        return canvas.image();
    }
    [[nodiscard]] std::string problem() const { return director.top()->problem().value_or(detail::Problem{}).message; }

    App app;
    detail::Director& director = detail::Director::of(app);
};
