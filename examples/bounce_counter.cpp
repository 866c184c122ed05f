#include <froth/froth.hpp>
using namespace froth;

struct Dots : IRenderer {
    void render(const World& world, Canvas& canvas) override {
        for (const auto& body : world.bodies()) canvas.fillCircle(body.position(), 0.1f, Color::white);
    }
};

int main() {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 1}, .type = BodyType::Static});
    Body ball = world.addBody({.shape = Circle{0.5f}, .position = {0, 8}, .material = {.restitution = 0.7f}});

    world.addBehavior([id = ball.id()](World& w) {
        if (w.input().pressed(Key::Space)) w.body(id).addImpulse({0, 5});
    });
    ball.onContact([](const Contact& c) {
        if (c.phase == Phase::Begin) c.a.setTag(c.a.tag() + 1);
    });

    App app(world, {.title = "Bounces"});
    app.setRenderer(Dots{});
    app.addOverlay([=](const World&, Canvas& canvas) {
        canvas.screen().drawText(std::to_string(ball.tag()), {12, 12});
    });
    return app.run();
}
