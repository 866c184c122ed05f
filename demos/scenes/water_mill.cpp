// An emitter pours water onto a wheel, and a drain takes it away again.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 12);
    const Look wood{.color = Color::hex(0x9c6b3f)};
    world.addBody({.shape = Box{5.6f, 0.16f},
                   .type = BodyType::Static,
                   .position = {-3.3f, 5.1f},
                   .angle = -0.06f,
                   .look = wood});
    world.addBody({.shape = Box{0.3f, 0.6f},
                   .type = BodyType::Static,
                   .position = {4.2f, 0.3f},
                   .look = {.color = demos::slate}});
    demos::addScenery(world, Polygon{{{-0.7f, 0}, {0.7f, 0}, {0.1f, 2.8f}, {-0.1f, 2.8f}}}, {-0.6f, 0},
                      Color::hex(0x3a3350), 1);

    Compound buckets{{{Circle{1.15f}}}};
    for (int i = 0; i < 12; ++i) {
        const float angle = 2 * pi * static_cast<float>(i) / 12;
        buckets.parts.push_back({Capsule{0.6f, 0.04f}, rotate({1.38f, 0}, angle), angle});
        buckets.parts.push_back({Capsule{0.5f, 0.04f}, rotate({1.76f, 0.17f}, angle), angle + 0.95f});
    }
    const Body wheel = world.addBody(
        {.shape = buckets, .position = {-0.6f, 2.8f}, .look = {.color = Color::hex(0xc48a4a)}, .name = "wheel"});
    // The millstone's drag.
    wheel.addForceGenerator(Friction{0, 0.6f});
    world.addJoint(RevoluteJoint{.a = wheel});

    const Particles pond = world.addParticles({.name = "pond", .liquid = LiquidDef{}});
    pond.fill({.shape = Box{10, 0.55f}, .position = {-1, 0.275f}});
    // The stream's area times its speed, over the area of a particle.
    const EffectDef stream{.rate = 0.35f * 2 / (0.05f * 0.05f),
                           .life = forever,
                           .area = {Box{0.1f, 0.35f}},
                           .speed = 2,
                           .direction = 0,
                           .name = "stream",
                           .warmStart = 2,
                           .liquid = LiquidDef{}};
    world.addBehavior(Emitter{stream, {-5.85f, 5.55f}});
    world.addBehavior([](World& w) {
        for (const Particles& set : w.particleSets()) set.drain(Box{1, 2}, {5.6f, 0});
    });
}

const bool added =
    demos::add({"water-mill", "Hold the wheel, and let its buckets fill.", build, {{0, 3}, {12, 6.75f}}});

}  // namespace
