// A level with a pause menu over it, and a transition of one's own.

#include <froth/froth.hpp>

using namespace froth;

struct Pause : Screen {
    Pause() : Screen({.background = Color::transparent}) {}
    void onKey(Key key, App& app) override {
        if (key == Key::Space) app.pop(transitions::crossFade());
    }
    void draw(Canvas& canvas) override { canvas.drawText("Paused", {}, {.height = 60, .anchor = {0.5f, 0.5f}}); }
};

struct Level : Screen {
    Level() {
        world().addGlobalForceGenerator(Gravity{});
        world().addBody({.shape = Box{20, 1}, .type = BodyType::Static});
        world().addBody({.position = {0, 8}, .material = {.restitution = 0.9f}});
    }
    void onKey(Key key, App& app) override {
        if (key == Key::Space)
            app.push(std::make_shared<Pause>(), transitions::fadeOut(Color::black, {.endAlpha = 0.6f}));
    }
};

void curtain(const TransitionFrame& frame, Canvas& canvas) {
    drawFullScreen(frame.to, canvas);
    drawFullScreen(frame.from, canvas, 1, {0, frame.progress});
}

int main() {
    App app(std::make_shared<Level>());
    app.onKey(Key::Enter, [&] { app.replaceAll(std::make_shared<Level>(), {curtain, {.duration = 1}}); });
    return app.run();
}
