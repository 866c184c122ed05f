// Effects and bodies act on each other: roofs shed the rain, and what runs off turns a wheel.

#include "skies.hpp"

using namespace froth;

namespace {

void addHouse(World& world, float x, Vec2 size, Color roofColor) {
    const float eave = size.x / 2 + 0.45f;
    world.addBody({.shape = Box{size.x, size.y},
                   .type = BodyType::Static,
                   .position = {x, size.y / 2},
                   .look = {.color = Color::hex(0x39415e)}});
    world.addBody({.shape = Polygon{{{-eave, -0.1f}, {eave, -0.1f}, {0, 0.6f * eave}}},
                   .type = BodyType::Static,
                   .position = {x, size.y},
                   .look = {.color = roofColor}});
    for (const float side : {-0.25f, 0.25f})
        demos::addScenery(world, Box{0.55f, 0.7f}, {x + side * size.x, size.y - 0.95f}, Color::hex(0xffcf7d), -0.1f);
}

EffectDef downpour() {
    const Color water = Color::hex(0xb5d8ff);
    const EffectDef splash{.bursts = {{.count = {1, 3}}},
                           .life = {0.15f, 0.35f},
                           .speed = {0.8f, 2.2f},
                           .direction = {0.3f, pi - 0.3f},
                           .radius = 0.025f,
                           .look = {.color = water, .z = -0.2f, .fadeOut = 0.2f},
                           .name = "splashes"};
    EffectDef rain = effects::rain();
    rain.rate = 800;
    rain.life = 2.4f;
    rain.speed = {8, 10};
    rain.mass = 0.003f;
    rain.radius = {0.012f, 0.022f};
    rain.look.z = -0.2f;
    rain.look.stretch = 0.035f;
    rain.look.fadeOut = 0.3f;
    rain.globalForces = true;
    rain.forces = {Friction{0.8f}};
    rain.collide = true;
    rain.collision = {.response = HitResponse::Slide, .friction = 0.05f};
    rain.onHit = {splash};
    rain.tilt = 0.1f;
    rain.warmStart = 2.4f;
    return rain;
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addSkyline(world, 0, 5.5f, Color::hex(0x1b2238), 2);
    demos::addRoom(world, 26);
    addHouse(world, -4.6f, {3.4f, 3.4f}, Color::hex(0xa8504a));
    addHouse(world, 5.2f, {2.8f, 2.3f}, Color::hex(0x4a7f8f));

    Compound paddles{{{Circle{0.16f}}}};
    for (int i = 0; i < 4; ++i) paddles.parts.push_back({Box{2, 0.09f}, {}, static_cast<float>(i) * pi / 4});
    const Body wheel =
        world.addBody({.shape = paddles, .position = {-1.75f, 1.3f}, .look = {.color = Color::hex(0xd9a05b)}});
    world.addJoint(RevoluteJoint{.a = wheel, .anchor = wheel.position()});
    demos::addScenery(world, Polygon{{{-0.4f, 0}, {0.4f, 0}, {0, 1.4f}}}, {-1.75f, 0}, Color::hex(0x5a4632), 1);

    // An umbrella on a spring, which the rain makes nod.
    const Bezier dome{{{-1.2f, 0}, {-0.9f, 1}, {0.9f, 1}, {1.2f, 0}, {0.5f, 0.12f}, {-0.5f, 0.12f}, {-1.2f, 0}}};
    const Body umbrella = world.addBody({.shape = Compound{{{dome, {0, 2}}, {Box{0.07f, 2.1f}, {0, 1.1f}}}},
                                         .position = {1.3f, 0.05f},
                                         .material = {.density = 0.3f},
                                         .look = {.color = Color::hex(0xffc857)}});
    world.addJoint(RevoluteJoint{.a = umbrella, .anchor = umbrella.position()});
    umbrella.addForceGenerator([](Element& e) { e.addTorque(-45 * e.angle() - 1.5f * e.angularVelocity()); });

    world.addBehavior(Emitter{downpour(), {-1, 10.5f}});
    EffectDef smoke = effects::smoke();
    smoke.scale = 0.4f;
    smoke.warmStart = 4;
    world.addBody({.shape = Box{0.4f, 1},
                   .type = BodyType::Static,
                   .position = {-5.5f, 4.5f},
                   .look = {.color = Color::hex(0x6e3a38), .z = 0.1f}});
    world.addBehavior(Emitter{smoke, {-5.5f, 5}});
}

const bool added = demos::add({"rain-on-roofs",
                               "Rain runs off the roofs and turns the wheel. Drag the umbrella.",
                               build,
                               {{0, 3.9f}, {16, 9}},
                               Color::hex(0x252e48)});

}  // namespace
