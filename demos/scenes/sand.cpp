// Particles that collide with each other pile up, turn a wheel, and come to rest.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 16);
    const Look wood{.color = Color::hex(0x7d89ad)};
    world.addBody({.shape = Capsule{3, 0.09f},
                   .type = BodyType::Static,
                   .position = {-3.4f, 4.4f},
                   .angle = -0.62f,
                   .look = wood});
    world.addBody({.shape = Circle{0.55f}, .position = {-0.2f, 0.55f}, .material = {.density = 8}});
    Compound paddles;
    for (const float angle : {0.0f, pi / 3, 2 * pi / 3}) paddles.parts.push_back({Box{2.4f, 0.1f}, {}, angle});
    const Body wheel = world.addBody(
        {.shape = paddles, .position = {2.2f, 4}, .material = {.density = 3}, .look = {.color = Color::hex(0x4dd4ac)}});
    wheel.addForceGenerator(Friction{4});
    world.addJoint(RevoluteJoint{.a = wheel, .anchor = wheel.position()});

    const Compound spouts{{{Box{0.55f, 0.1f}, {-4, 0}}, {Box{0.4f, 0.1f}, {3.1f, 0}}}};
    const EffectDef grains{
        .rate = 520,
        .life = forever,
        .area = {spouts},
        .speed = 4,
        .direction = -pi / 2,
        .radius = {0.026f, 0.036f},
        .mass = 0.004f,
        .colors = {Color::hex(0xf2cf8a), Color::hex(0xe3b567), Color::hex(0xc9944a), Color::hex(0xfae6b8)},
        .look = {.image = effects::image("disc"), .blend = Blend::Alpha, .size = {.curve = {{0, 1.2f}}}},
        .collide = true,
        .collision = {.restitution = 0, .friction = 0.3f, .eachOther = true},
        .total = 6000,
        .name = "sand",
        .warmStart = 2};
    world.addBehavior(Emitter{grains, {0, 9}});
}

const bool added = demos::add(
    {"sand", "Grains collide with each other. Drag the ball through the heap.", build, {{0, 3.9f}, {16, 9}}});

}  // namespace
