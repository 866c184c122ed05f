// A liquid is a set of ordinary particles. Bodies float in it by their density.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 14);
    world.addBody({.shape = Polygon{{{-1, 0}, {1, 0}, {0.3f, 0.7f}, {-0.2f, 0.7f}}},
                   .type = BodyType::Static,
                   .position = {0.5f, 0},
                   .look = {.color = demos::slate}});

    const Polygon hull{{{-1, 0.45f},
                        {-0.7f, -0.2f},
                        {0.7f, -0.2f},
                        {1, 0.45f},
                        {0.88f, 0.45f},
                        {0.63f, -0.08f},
                        {-0.63f, -0.08f},
                        {-0.88f, 0.45f}}};
    world.addBody({.shape = hull,
                   .position = {-5, 5.7f},
                   .material = {.density = 0.8f},
                   .look = {.color = Color::hex(0xff6b6b)},
                   .name = "boat"});
    for (const float y : {0.3f, 0.9f, 1.5f})
        world.addBody({.shape = Box{0.6f, 0.6f},
                       .position = {3, y},
                       .material = {.density = 0.5f},
                       .look = {.color = Color::hex(0xc48a4a)}});
    world.addBody({.shape = Circle{0.45f},
                   .position = {5, 0.45f},
                   .material = {.density = 0.15f},
                   .look = {.color = Color::hex(0xffc94d)},
                   .name = "ball"});
    world.addBody({.shape = regularPolygon(5, 0.4f),
                   .position = {-1.5f, 0.4f},
                   .material = {.density = 4},
                   .look = {.color = Color::hex(0x8d97b5)},
                   .name = "stone"});

    const Particles water = world.addParticles({.name = "water", .liquid = LiquidDef{}});
    water.fill({.shape = Box{4, 5.5f}, .position = {-5, 2.75f}});
}

const bool added = demos::add(
    {"dam-break", "Drag the toys through the water, or push the ball under.", build, {{0, 3.5f}, {14, 7.9f}}});

}  // namespace
