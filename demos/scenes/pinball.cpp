// Motors that flip, bumpers that kick, and a fast ball that passes through nothing.

#include "props.hpp"

using namespace froth;

namespace {

constexpr Vec2 launcher{4.5f, 1};
constexpr Vec2 launch{0, 19};

void addRail(World& world, const Shape& shape) {
    world.addBody({.shape = shape,
                   .type = BodyType::Static,
                   .material = {.friction = 0.05f, .restitution = 0.3f},
                   .look = {.color = Color::hex(0x8794bd), .lineWidth = 5}});
}

/// The score is the ball's tag, so that it rewinds.
void addBumper(World& world, const Shape& shape, Vec2 position, Color color, std::uint64_t points) {
    const Body bumper = world.addBody({.shape = shape,
                                       .type = BodyType::Static,
                                       .position = position,
                                       .material = {.restitution = 0.5f},
                                       .look = {.color = color, .label = points > 10 ? std::to_string(points) : ""}});
    bumper.onContact([points](World& w, const Contact& c) {
        if (c.phase != Phase::Begin) return;
        c.b.addImpulse(c.normal * 6 * c.b.mass());
        c.b.setTag(c.b.tag() + points);
        const Particles sparks = w.particleSets().front();
        for (int i = 0; i < 16; ++i)
            sparks.spawn({.position = c.point, .velocity = w.random().inDisc(5), .life = 0.3f});
    });
}

/// `side` is -1 for the left one. It plays by itself until its key is first pressed.
void addFlipper(World& world, BodyId ball, float side, Key key) {
    const Vec2 hinge{2.05f * side, 2};
    const Body bat = world.addBody({.shape = Capsule{1.95f, 0.17f},
                                    .position = hinge - Vec2{0.8f * side, 0},
                                    .material = {.density = 4},
                                    .look = {.color = Color::hex(0xff6b6b)},
                                    .filter = {.category = 2, .mask = 4}});
    const Joint joint = world.addJoint(RevoluteJoint{.a = bat, .anchor = hinge, .limits = {{-0.5f, 0.5f}}});
    world.addBehavior([=, id = joint.id(), played = false](World& w) mutable {
        played = played || w.input().down(Key::Left) || w.input().down(Key::Right);
        const bool due = length(w.body(ball).position() - Vec2{side, 1.9f}) < 0.62f;
        const bool up = played ? w.input().down(key) : due;
        w.joint(id).setMotor({.speed = side * (up ? -18.0f : 10.0f), .maxTorque = 2000});
    });
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{{0, -7}});
    world.addParticles({.radius = 0.05f, .look = {.color = Color::hex(0xffe9a8)}});
    const Body ball = world.addBody({.shape = Circle{0.25f},
                                     .position = launcher,
                                     .velocity = launch,
                                     .material = {.friction = 0.1f},
                                     .look = {.color = Color::white},
                                     .name = "ball",
                                     .filter = {.category = 4}});
    addRail(world,
            Bezier{{{5, 0}, {5, 4}, {5, 8}, {5, 11}, {5, 17}, {-4, 17}, {-4, 11}, {-4, 8}, {-4, 5}, {-4, 3.4f}}});
    addRail(world, Polyline{{{-4, 3.4f}, {-2.1f, 2.2f}}});
    addRail(world, Polyline{{{2.1f, 2.2f}, {4, 3.4f}, {4, 10.5f}}});
    addRail(world, Polyline{{{4, 3.4f}, {4, 0}}});
    for (const Vec2 at : {Vec2{-1.5f, 11}, Vec2{1.7f, 11.6f}, Vec2{0.3f, 8.8f}})
        addBumper(world, Circle{0.7f}, at, Color::hex(0xffc857), 100);
    addBumper(world, Circle{0.5f}, {-3.9f, 8}, Color::hex(0x2f9e7d), 50);
    for (const float side : {-1.0f, 1.0f}) {
        addBumper(world, Polygon{{{0, 0}, {0.9f * side, 0.6f}, {0.9f * side, 2.3f}}}, {2.2f * side, 3.3f},
                  Color::hex(0x4cc2ff), 10);
        addFlipper(world, ball.id(), side, side < 0 ? Key::Left : Key::Right);
    }
    world.addBehavior([id = ball.id()](World& w) {
        if (w.body(id).position().y > -1) return;
        w.body(id).setPosition(launcher);
        w.body(id).setVelocity(launch * w.random().uniform(0.85f, 1.1f));
    });
}

void overlay(const World& world, Canvas& canvas) {
    if (const auto ball = world.find("ball")) canvas.drawText(std::to_string(ball->tag()), {6, 14}, {.height = 40});
}

const bool added =
    demos::add({"pinball", "Left and Right flip.", build, {{0.5f, 8.3f}, {20, 18}}, defaultBackground, overlay});

}  // namespace
