// A viscous liquid folds as it pours, and clings to what it touches.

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
    const std::array<float, 2> spouts{-1.4f, 1.9f};
    for (const float x : spouts) {
        for (const float side : {-1.0f, 1.0f}) {
            const Polyline wall{{{0.25f * side, 0}, {0.9f * side, 0.6f}, {0.9f * side, 3}}};
            world.addBody({.shape = wall,
                           .type = BodyType::Static,
                           .position = {x, 3.4f},
                           .look = {.color = Color::hex(0xb9c0d4)}});
        }
        honey.fill(
            {.shape = Polygon{{{-0.25f, 0}, {0.25f, 0}, {0.9f, 0.6f}, {0.9f, 2.2f}, {-0.9f, 2.2f}, {-0.9f, 0.6f}}},
             .position = {x, 3.4f}});
    }
    // What runs out of sight goes back into the jar that has less.
    world.addBehavior([id = honey.id(), spouts](World& w) {
        const Particles set = w.particles(id);
        const auto heldAt = [&](float x) { return set.indicesIn(Box{1.8f, 3}, {x, 4.9f}).size(); };
        const float x = heldAt(spouts[0]) < heldAt(spouts[1]) ? spouts[0] : spouts[1];
        for (std::size_t i = 0; i < set.size(); ++i) {
            if (std::fabs(set.position(i).x) < 4.3f) continue;
            set.setPosition(i, Vec2{x, 5.8f} + w.random().inDisc(0.5f));
            set.setVelocity(i, {});
        }
    });
}

const bool added = demos::add({"honey", "Drag the cherry through the honey.", build, {{0, 2.1f}, {8.4f, 4.7f}}});

}  // namespace
