#include "playback.hpp"
#include "support/test.hpp"

namespace {

/// An app without its window: 400 x 400 pixels on 10 x 10 m.
struct Rig {
    explicit Rig(World& world, AppDef def = {}) : playback(world, framed(std::move(def))) { playback.begin(); }

    static AppDef framed(AppDef def) {
        def.size = {400, 400};
        def.camera = Camera{{}, {10, 10}};
        return def;
    }

    void tap(Key key) {
        playback.press(key);
        playback.release(key);
    }
    void pointAt(Vec2 point) { playback.movePointer(Viewport(playback.camera(), {400, 400}).toScreen(point)); }
    void frames(int count) {
        for (int i = 0; i < count; ++i) playback.update(h);
    }
    Image picture() {
        BitmapCanvas canvas({400, 400});
        playback.draw(canvas);
        return canvas.image();
    }

    detail::Playback playback;
};

struct Flood : IRenderer {
    void render(const World& /*world*/, Canvas& canvas) override {
        canvas.fillBounds(canvas.viewport().visible(), Color::red);
    }
};

}  // namespace

TEST_CASE("a long frame does not make the app catch up without end") {
    World world;
    Rig rig(world);
    rig.playback.update(30);
    CHECK(world.stepCount() == 4);
}

TEST_CASE("the keys pause, step and restart") {
    World world;
    const Body ball = world.addBody({.velocity = {1, 0}});
    Rig rig(world);
    rig.frames(10);
    rig.tap(Key::P);
    rig.frames(10);
    rig.tap(Key::N);
    rig.frames(10);
    CHECK(world.stepCount() == 11);
    rig.tap(Key::R);
    rig.frames(1);
    CHECK(ball.position() == Vec2{});
    rig.tap(Key::P);
    rig.frames(3);
    CHECK(world.stepCount() == 3);
}

TEST_CASE("keys do not stick when the user restores a snapshot") {
    World world;
    Rig rig(world);
    rig.playback.press(Key::Left);
    const Snapshot checkpoint = world.snapshot();
    rig.frames(2);
    rig.playback.release(Key::Left);
    rig.playback.press(Key::Right);
    world.restore(checkpoint);
    rig.frames(1);
    CHECK_FALSE(world.input().down(Key::Left));
    CHECK(world.input().down(Key::Right));
}

TEST_CASE("the keys can be rebound or switched off, and the world hears them all") {
    World world;
    Rig rig(world, {.keys = {.pause = Key::Space, .quit = std::nullopt}});
    rig.tap(Key::Escape);
    rig.tap(Key::P);
    CHECK_FALSE(rig.playback.finished());
    CHECK_FALSE(rig.playback.paused());
    rig.tap(Key::Space);
    CHECK(rig.playback.paused());
    CHECK(world.input().pressed(Key::Space));
}

TEST_CASE("a user's renderer joins the ring that Q cycles through, under the overlays") {
    World world;
    Rig rig(world);
    rig.playback.show(std::make_shared<Flood>());
    rig.playback.overlays.emplace_back([](const World&, Canvas& c) {
        c.screen().fillCircle({20, 20}, 9, Color::green);
    });
    for (const bool flooded : {true, false, false, true}) {
        CHECK((rig.picture().at(200, 200) == toPixel(Color::red)) == flooded);
        CHECK(rig.picture().at(20, 20) == toPixel(Color::green));
        rig.tap(Key::Q);
    }
    CHECK_ERROR(rig.playback.show("nope"), "nope", "sprite, wireframe, Flood");
}

TEST_CASE("the mouse carries a body of any mass by the point that it grabbed") {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    const Body plank = world.addBody({.shape = Box{3, 0.2f}, .material = {.density = GENERATE(0.01f, 1e4f)}});
    Rig rig(world);
    rig.pointAt({1.4f, 0});
    rig.playback.press(Key::MouseLeft);
    rig.pointAt({-3, 4});
    rig.frames(240);
    CHECK(nearlyEqual(plank.pose().toWorld({1.4f, 0}), {-3, 4}, 0.05f));
    rig.playback.release(Key::MouseLeft);
    rig.frames(30);
    CHECK(plank.velocity().y == near(-g / 2, 0.2));
}

TEST_CASE("the mouse cannot drag a ball through a wall, and survives the ball's removal") {
    World world;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        world.addBody(
            {.shape = Box{0.1f, 4.2f}, .type = BodyType::Static, .position = side * 2.05f, .angle = angleOf(side)});
    }
    const Body ball = world.addBody({.shape = Circle{0.25f}});
    const float padding = GENERATE(0.0f, 0.5f);
    if (padding > 0) world.addBody({.shape = Box{padding, 1}, .position = {1, 0}, .name = "box"});
    Rig rig(world);
    rig.pointAt({});
    rig.playback.press(Key::MouseLeft);
    rig.pointAt({22, 0});
    rig.frames(120);
    CHECK(ball.position().x == near(1.75 - padding, 0.03));
    rig.playback.release(Key::MouseLeft);
    rig.frames(5);
    for (const Body& body : world.bodies()) CHECK(length(body.velocity()) < 1);
    rig.pointAt(ball.position());
    rig.playback.press(Key::MouseLeft);
    world.remove(ball);
    rig.picture();
    rig.playback.release(Key::MouseLeft);
    CHECK(rig.playback.problem().empty());
}

TEST_CASE("the mouse pans and zooms, and F undoes that") {
    World world;
    Rig rig(world);
    rig.playback.movePointer({200, 200});
    rig.playback.press(Key::MouseRight);
    rig.playback.movePointer({240, 200});
    CHECK(nearlyEqual(rig.playback.camera().center, {-1, 0}));
    rig.playback.scroll(5);
    CHECK(rig.playback.camera().size.x < 5);
    CHECK(nearlyEqual(world.input().pointer(), {}));
    rig.tap(Key::F);
    CHECK(rig.playback.camera().size.x == 10);
}

TEST_CASE("an error in a step pauses the app and is shown") {
    World world;
    world.addBody({}).addForceGenerator(field("broken", [](const Sample&) { return Vec2{notANumber, 0}; }));
    Rig rig(world);
    rig.frames(5);
    CHECK(world.stepCount() == 1);
    CHECK(rig.playback.problem().find("broken") != std::string::npos);
    CHECK(rig.picture().at(2, 370).r > 100);
}
