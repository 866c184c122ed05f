// Curved ground, and a behavior that keeps things rolling down it.

#include "props.hpp"

using namespace froth;
using demos::addScenery;
using demos::land;

namespace {

void dropOne(World& world, Vec2 near) {
    Random& random = world.random();
    const float radius = random.uniform(0.25f, 0.6f);
    world.addBody({.shape = Circle{radius},
                   .position = near + random.inDisc(0.8f),
                   .velocity = {random.uniform(4, 7), 0},
                   .material = {.restitution = 0.35f},
                   .look = {.color = Color::hsv(random.uniform(0.93f, 1.15f), 0.6f, 1)},
                   .life = 12});
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    addScenery(world, Circle{2.6f}, {9, 14}, Color::hex(0xffe3b0), 3);
    addScenery(world, land({{-40, 6}, {-22, 9}, {-7, 13}, {3, 8.5f}, {8, 11}, {14, 8}, {22, 12}, {40, 6}}), {},
               Color::hex(0x3d4a86), 2);
    addScenery(world, land({{-40, 4}, {-12, 6}, {-1, 9}, {8, 5}, {16, 7.5f}, {40, 2}}), {}, Color::hex(0x2f5a78), 1);
    world.addBody({.shape = land({{-40, 16}, {-22, 14}, {-8, 3}, {-1, 5.5f}, {6, 0.8f}, {12, 2.6f}, {24, -4}}),
                   .type = BodyType::Static,
                   .look = {.color = Color::hex(0x2f9e7d), .fillGround = true},
                   .name = "hills"});

    for (int i = 0; i < 16; ++i)
        dropOne(world, {-16 + 1.7f * static_cast<float>(i), 16 - 0.6f * static_cast<float>(i)});
    world.addBehavior([](World& w) {
        if (w.stepCount() % 12 == 0) dropOne(w, {-19.5f, 16.5f});
    });
}

const bool added = demos::add({"bezier-hills",
                               "The ground is one Bezier outline. Catch a ball and throw it back up.",
                               build,
                               {{0, 8.5f}, {38, 21}},
                               Color::hex(0x2a2f5e)});

}  // namespace
