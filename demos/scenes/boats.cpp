// Buoyancy by submerged area: hulls float, tip and right themselves.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    constexpr float level = 4;
    world.addGlobalForceGenerator(Gravity{});
    world.addGlobalForceGenerator(Buoyancy{level, 3, 1.2f});
    demos::addRoom(world, 22);
    demos::addScenery(world, Box{90, level}, {0, level / 2}, Color::hex(0x2a8fd6).withAlpha(0.55f), -1);
    demos::addScenery(world, Circle{1}, {7, 9.5f}, Color::hex(0xffe3b0), 1);

    const Polygon hull{{{-2.8f, 0.9f},
                        {-2, -0.6f},
                        {2, -0.6f},
                        {2.8f, 0.9f},
                        {2.5f, 0.9f},
                        {2.1f, 0.35f},
                        {-2.1f, 0.35f},
                        {-2.5f, 0.9f}}};
    for (const float x : {-6.0f, 2.0f}) {
        world.addBody({.shape = hull,
                       .position = {x, 5},
                       .angle = x / 40,
                       .material = {.density = 0.7f},
                       .look = {.color = Color::hex(x < 0 ? 0xff6b6b : 0xe8edf7)}});
        for (const float along : {-1.0f, 0.0f, 1.0f})
            world.addBody({.shape = Box{0.8f, 0.8f}, .position = {x + along, 6.3f}, .material = {.density = 0.8f}});
    }
    world.addBody({.shape = Circle{0.6f},
                   .position = {6.5f, 5},
                   .material = {.density = 1.2f},
                   .look = {.color = Color::hex(0xffc94d)}});
    world.addBody({.shape = Capsule{2.4f, 0.3f},
                   .position = {9.3f, 6},
                   .angle = 1,
                   .material = {.density = 1.8f},
                   .look = {.color = Color::hex(0xc48a4a)}});
    world.addBody({.shape = Box{1, 1},
                   .position = {-2, 6},
                   .angle = 0.4f,
                   .material = {.density = 5},
                   .look = {.color = Color::hex(0x8d97b5)}});
}

const bool added =
    demos::add({"boats", "Load the boats, or push one under.", build, {{0, 5.3f}, {22, 12.4f}}, Color::hex(0x2a2f5e)});

}  // namespace
