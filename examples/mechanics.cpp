#include <froth/froth.hpp>
using namespace froth;

int main() {
    World world;
    world.addGlobalForceGenerator(Gravity{});
    const Body bat = world.addBody({.shape = Capsule{2.4f, 0.2f}});
    const Body ball = world.addBody({.position = {0.5f, 3}});

    Joint flipper = world.addJoint(RevoluteJoint{.a = bat, .anchor = {-1, 0}, .limits = {{-0.5f, 0.5f}}});
    world.addBehavior([id = flipper.id()](World& w) {
        w.joint(id).setMotor({.speed = w.input().down(Key::Z) ? 20.f : -20.f, .maxTorque = 500});
    });

    auto cord = ball.addForceGenerator(Bungee{{.to = {0, 6}, .stiffness = 40, .damping = 1, .restLength = 6}});
    cord->color = Color::orange;

    world.addGlobalForceGenerator(limited(Wind{{0, 20}, 0.1f}, {.region = Box{2, 10}, .position = {3, 3}}));

    App app(world);
    app.addOverlay([id = ball.id()](const World& w, Canvas& canvas) {
        canvas.drawPolyline(predictPath(w, id, 1), Color::gray);
        if (auto hit = w.castRay({-5, 0}, {5, 0})) canvas.fillCircle(hit->point, 0.1f, Color::red);
    });
    return app.run();
}
