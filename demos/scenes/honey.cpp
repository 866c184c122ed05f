// A viscous liquid pours in a thread, and clings to what it touches.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 10);
    for (int i = 0; i < 3; ++i) {
        const float level = static_cast<float>(i);
        world.addBody({.shape = Capsule{3.2f - 0.3f * level, 0.16f},
                       .type = BodyType::Static,
                       .position = {-1.2f + 0.08f * level, 0.16f + 0.32f * level},

                       .look = {.color = Color::hex(0xd9b384)}});
    }
    world.addBody({.shape = Circle{0.22f},
                   .position = {-0.5f, 1.2f},
                   .material = {.density = 2},
                   .look = {.color = Color::hex(0xe0455b)},
                   .name = "cherry"});
    world.addBody({.shape = regularPolygon(6, 0.35f),
                   .type = BodyType::Kinematic,
                   .position = {1.9f, 1.6f},
                   .angularVelocity = 1.5f,
                   .look = {.color = Color::hex(0x9c6b3f)}});

    const Particles honey =
        world.addParticles({.name = "honey", .collision = {.friction = 2}, .liquid = liquids::honey()});
    const std::array<Vec2, 2> spouts{{{-1.4f, 3.4f}, {2, 3.4f}}};
    for (const Vec2 spout : spouts) {
        for (const float side : {-1.0f, 1.0f}) {
            const Polyline wall{{{0.2f * side, -0.2f}, {0.2f * side, 0}, {0.8f * side, 0.6f}, {0.8f * side, 3}}};
            world.addBody(
                {.shape = wall, .type = BodyType::Static, .position = spout, .look = {.color = Color::hex(0xb9c0d4)}});
        }
        honey.fill({.shape = Polygon{{{-0.2f, 0}, {0.2f, 0}, {0.8f, 0.6f}, {0.8f, 1.8f}, {-0.8f, 1.8f}, {-0.8f, 0.6f}}},
                    .position = spout});
    }
    // The jars are topped up, and what runs out of sight is taken away.
    world.addBehavior([id = honey.id(), spouts](World& w) {
        const Particles set = w.particles(id);
        for (const Vec2 spout : spouts) {
            if (set.indicesIn(Box{0.6f, 1}, spout + Vec2{0, 2.2f}).empty())
                set.fill({.shape = Box{0.6f, 0.4f}, .position = spout + Vec2{0, 1.9f}});
        }
        for (const float x : {-4.8f, 4.8f}) set.drain(Box{1, 9}, {x, 0});
    });
}

const bool added = demos::add({"honey", "Drag the cherry through the honey.", build, {{0, 2.1f}, {8.4f, 4.7f}}});

}  // namespace
