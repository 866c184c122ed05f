#include "rig.hpp"

namespace {

struct Flood : IRenderer {
    void render(const World& /*world*/, Canvas& canvas) override {
        canvas.fillBounds(canvas.viewport().visible(), Color::red);
    }
};

}  // namespace

TEST_CASE("a long frame does not make the app catch up without end") {
    World world = newWorld();
    Rig rig(world);
    rig.director.update(30);
    CHECK(world.stepCount() == 4);
}

TEST_CASE("the keys pause, step and restart") {
    World world = newWorld();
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
    World world = newWorld();
    Rig rig(world);
    rig.director.press(Key::Left);
    const Snapshot checkpoint = world.snapshot();
    rig.frames(2);
    rig.director.release(Key::Left);
    rig.director.press(Key::Right);
    world.restore(checkpoint);
    rig.frames(1);
    CHECK_FALSE(world.input().down(Key::Left));
    CHECK(world.input().down(Key::Right));
}

TEST_CASE("the keys can be rebound or switched off, and the world hears them all") {
    World world = newWorld();
    Rig rig(world, {.keys = {.pause = Key::Space, .quit = std::nullopt}});
    rig.tap(Key::Escape);
    rig.tap(Key::P);
    CHECK_FALSE(rig.director.finished());
    CHECK_FALSE(rig.app.paused());
    rig.tap(Key::Space);
    CHECK(rig.app.paused());
    CHECK(world.input().pressed(Key::Space));
}

TEST_CASE("a user's renderer joins the ring that Q cycles through, under the overlays") {
    World world = newWorld();
    Rig rig(world);
    rig.app.setRenderer(std::make_shared<Flood>());
    rig.app.addOverlay([](const World&, Canvas& c) { c.screen().fillCircle({20, 20}, 9, Color::green); });
    const std::size_t renderers = stockRenderers().size() + 1;
    for (std::size_t presses = 0; presses <= renderers; ++presses) {
        CHECK((rig.picture().at(200, 200) == toPixel(Color::red)) == (presses % renderers == 0));
        CHECK(rig.picture().at(20, 20) == toPixel(Color::green));
        rig.tap(Key::Q);
    }
    CHECK_ERROR(rig.app.setRenderer("nope"), "nope", "sprite, wireframe", "Flood");
}

TEST_CASE("the mouse carries a body of any mass by the point that it grabbed") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body plank = world.addBody({.shape = Box{3, 0.2f}, .material = {.density = GENERATE(0.01f, 1e4f)}});
    Rig rig(world);
    rig.pointAt({1.4f, 0});
    rig.director.press(Key::MouseLeft);
    rig.pointAt({-3, 4});
    rig.frames(240);
    CHECK(nearlyEqual(plank.pose().toWorld({1.4f, 0}), {-3, 4}, 0.05f));
    rig.director.release(Key::MouseLeft);
    rig.frames(30);
    CHECK(plank.velocity().y == near(-g / 2, 0.2));
}

TEST_CASE("the mouse cannot drag a ball through a wall, and survives the ball's removal") {
    World world = newWorld();
    for (const Vec2 side : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
        world.addBody(
            {.shape = Box{0.1f, 4.2f}, .type = BodyType::Static, .position = side * 2.05f, .angle = angleOf(side)});
    }
    const Body ball = world.addBody({.shape = Circle{0.25f}});
    const float padding = GENERATE(0.0f, 0.5f);
    if (padding > 0) world.addBody({.shape = Box{padding, 1}, .position = {1, 0}, .name = "box"});
    Rig rig(world);
    rig.pointAt({});
    rig.director.press(Key::MouseLeft);
    rig.pointAt({22, 0});
    rig.frames(120);
    CHECK(ball.position().x == near(1.75 - padding, 0.03));
    rig.director.release(Key::MouseLeft);
    rig.frames(5);
    for (const Body& body : world.bodies()) CHECK(length(body.velocity()) < 1);
    rig.pointAt(ball.position());
    rig.director.press(Key::MouseLeft);
    world.remove(ball);
    rig.picture();
    rig.director.release(Key::MouseLeft);
    CHECK(rig.problem().empty());
}

TEST_CASE("the mouse pans and zooms, and F undoes that") {
    World world = newWorld();
    Rig rig(world);
    rig.director.movePointer({200, 200});
    rig.director.press(Key::MouseRight);
    rig.director.movePointer({240, 200});
    CHECK(nearlyEqual(rig.app.camera().center, {-1, 0}));
    rig.director.scroll(5);
    CHECK(rig.app.camera().size.x < 5);
    CHECK(nearlyEqual(world.input().pointer(), {}));
    rig.tap(Key::F);
    CHECK(rig.app.camera().size.x == 10);
}

TEST_CASE("an error in a step pauses the app and is shown") {
    World world = newWorld();
    world.addBody({}).addForceGenerator(field("broken", [](const Sample&) { return Vec2{notANumber, 0}; }));
    Rig rig(world);
    rig.frames(5);
    CHECK(world.stepCount() == 1);
    CHECK(rig.problem().find("broken") != std::string::npos);
    CHECK(rig.picture().at(2, 370).r > 100);
}

TEST_CASE("a body that flies off is selected and marked, and its generator is named") {
    World world = newWorld();
    world.addBody({.position = {-3, 0}});
    const Body rocket = world.addBody({.position = {2, 2}});
    rocket.addForceGenerator(field("booster", [](const Sample& s) { return Vec2{1e9f, 0} * s.mass; }));
    Rig rig(world);
    rig.frames(5);
    CHECK(rig.app.paused());
    CHECK_FALSE(rig.director.finished());
    CHECK(rig.problem().find("booster") != std::string::npos);
    CHECK(rig.director.top()->selected == rocket);
    CHECK(rig.picture().at(280 + 22, 120).r > 200);
}

TEST_CASE("renderers stack, and the last one cannot be taken off") {
    World world = newWorld();
    Rig rig(world);
    const auto flood = rig.app.setRenderer(Flood{});
    world.addBody({.shape = Box{2, 2}, .look = {.color = Color::blue}});
    rig.app.setRenderer("Flood+sprite");
    CHECK(rig.picture().at(200, 200) == toPixel(Color::blue));
    CHECK(rig.picture().at(20, 20) == toPixel(Color::red));
    CHECK_ERROR(rig.app.setRenderer("sprite+"), "no renderer");
    detail::RendererRing& ring = rig.director.renderers;
    CHECK(ring.name() == "Flood+sprite");
    ring.toggle(flood);
    ring.toggle(ring.all().front());
    CHECK(ring.name() == "sprite");
}

TEST_CASE("the camera follows a body until the view is panned") {
    World world = newWorld();
    const Body ball = world.addBody({.velocity = {6, 0}});
    Rig rig(world);
    rig.app.follow(ball);
    rig.frames(30);
    CHECK(rig.app.camera().center == ball.pose(world.stepFraction()).position);
    CHECK(rig.app.camera().center.x > 2.8f);
    rig.director.movePointer({200, 200});
    rig.director.press(Key::MouseRight);
    rig.director.movePointer({210, 200});
    const Vec2 left = rig.app.camera().center;
    rig.frames(30);
    CHECK(rig.app.camera().center == left);
    CHECK_ERROR(rig.app.follow(World().addBody({})), "follow", "gone");
}

TEST_CASE("the window takes the world's camera whenever that changes") {
    World world = newWorld();
    Rig rig(world);
    world.setCamera(Camera{{3, 4}, {20, 20}});
    rig.frames(1);
    CHECK(rig.app.camera().center == Vec2{3, 4});
    rig.director.scroll(3);
    rig.frames(1);
    CHECK(rig.app.camera().size.x < 20);
    world.setCamera(Camera{{5, 4}, {20, 20}});
    rig.frames(1);
    CHECK(rig.app.camera().center == Vec2{5, 4});
}

TEST_CASE("the time scale changes how many steps a frame takes") {
    World world = newWorld();
    Rig rig(world);
    rig.app.setTimeScale(0.25f);
    rig.frames(40);
    CHECK(world.stepCount() == 10);
    rig.app.setTimeScale(3);
    rig.frames(10);
    CHECK(world.stepCount() == 40);
    CHECK_ERROR(rig.app.setTimeScale(0), "time scale", "0.01");
}

TEST_CASE("Esc closes the list of keys, then the inspector, then the window") {
    World world = newWorld();
    Rig rig(world);
    const Image plain = rig.picture();
    rig.tap(Key::F1);
    CHECK(rig.picture().at(200, 200) != plain.at(200, 200));
    rig.tap(Key::I);
    rig.tap(Key::Escape);
    rig.tap(Key::Escape);
    CHECK(std::ranges::equal(rig.picture().pixels(), plain.pixels()));
    CHECK_FALSE(rig.director.finished());
    rig.tap(Key::Escape);
    CHECK(rig.director.finished());
}

TEST_CASE("the readings are the energy and momentum of bodies and particles") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    world.addBody({.shape = Box{2, 1}, .position = {0, 3}, .velocity = {3, 0}, .angularVelocity = 6});
    const Particles dust = world.addParticles({.mass = 1e-3f});
    for (int i = 0; i < 5000; ++i) dust.spawn({.position = {0, 1}, .velocity = {0, 2}});
    const detail::Reading reading = detail::readingOf(world);
    CHECK(reading.kineticEnergy == near(9 + 15 + 10, 1e-3));
    CHECK(reading.heightEnergy == near(60 + 50, 1e-3));
    CHECK(nearlyEqual(reading.momentum, {6, 10}, 1e-3f));
}

TEST_CASE("the lines of a user's renderer or overlay are sent together") {
    struct Counter : Canvas {
        Counter() : Canvas({400, 400}, {}) {}
        void paintPolygon(std::span<const Points> /*rings*/, Color /*color*/, Blend /*blend*/) override { ++polygons; }
        void paintSprites(const Image& /*image*/, std::span<const Sprite> /*sprites*/, Blend /*blend*/) override {}
        void flush() override { ++flushes; }
        int polygons = 0;
        int flushes = 0;
    };
    struct Lines : IRenderer {
        int count = 1;
        void render(const World& /*world*/, Canvas& canvas) override {
            for (int i = 0; i < count; ++i) canvas.drawLine({}, {1, 1}, Color::red);
        }
    };
    World world = newWorld();
    Rig rig(world);
    const auto lines = rig.app.setRenderer(Lines{});
    rig.app.addOverlay([&](const World& w, Canvas& canvas) { lines->render(w, canvas); });
    Counter few;
    rig.director.draw(few);
    lines->count = 101;
    Counter many;
    rig.director.draw(many);
    CHECK(many.polygons == few.polygons + 200);
    CHECK(many.flushes == few.flushes);
}
