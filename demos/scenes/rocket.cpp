// Keys that push and turn, and exhaust made of particles.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    demos::addStars(world, 30);
    demos::addRoom(world, 44);
    world.addGlobalForceGenerator(Gravity{{0, -3}});
    world.addBody(
        {.shape = demos::land({{-30, 9}, {-15, 2}, {-8, 4}, {-3, 0.6f}, {3, 0.6f}, {10, 5.5f}, {17, 2}, {30, 10}}),
         .type = BodyType::Static,
         .look = {.color = Color::hex(0x6b7391), .fillGround = true}});
    const Polygon hull{{{0, 1.9f},
                        {-0.55f, 0.8f},
                        {-0.55f, -0.4f},
                        {-1.15f, -1.4f},
                        {-0.4f, -1},
                        {0.4f, -1},
                        {1.15f, -1.4f},
                        {0.55f, -0.4f},
                        {0.55f, 0.8f}},
                       {{{-0.25f, 0.5f}, {0, 0.25f}, {0.25f, 0.5f}, {0, 0.75f}}}};
    const Body rocket = world.addBody(
        {.shape = hull, .position = {0, 2.05f}, .look = {.color = Color::hex(0xe8edf7)}, .name = "rocket"});
    const Vec2 thrust{0, 8 * rocket.mass()};
    rocket.addForceGenerator(KeyForce{thrust, Key::Up, true});
    rocket.addForceGenerator(KeyTorque{6 * rocket.inertia()});
    rocket.addForceGenerator(Friction{0.1f, 3});
    constexpr float launch = 2.05f;  // s for which it flies by itself
    rocket.addForceGenerator(limited(Thrust{0.8f * thrust, {-0.02f, 0}}, {.until = launch}));

    const Particles exhaust = world.addParticles(
        {.radius = 0.22f, .look = {.color = Color::hex(0xff7a2e).withAlpha(0.5f), .z = 1}, .name = "exhaust"});
    exhaust.addForceGenerator(Turbulence{12});
    world.addBehavior([id = rocket.id(), set = exhaust.id()](World& w) {
        if (!w.input().down(Key::Up) && w.time() > launch) return;
        const Pose pose = w.body(id).pose();
        for (int i = 0; i < 20; ++i) {
            w.particles(set).spawn(
                {.position = pose.toWorld(Vec2{0, -1.1f} + w.random().inDisc(0.25f)),
                 .velocity = w.body(id).velocity() + rotate({0, -14}, pose.angle) + w.random().inDisc(2),
                 .life = w.random().uniform(0.05f, 0.45f)});
        }
    });
}

const bool added = demos::add(
    {"rocket", "Up fires the engine; Left and Right turn.", build, {{0, 11}, {44, 25}}, Color::hex(0x070914)});

}  // namespace
