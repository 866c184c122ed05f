// Soft matter: jelly springs back, clay keeps a dent, and wet sand slumps.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 12);
    const auto addJelly = [&](std::uint32_t color, const FillDef& lump) {
        LiquidDef jelly = liquids::jelly();
        jelly.color = Color::hex(color).withAlpha(0.85f);
        world.addParticles({.name = "jelly", .liquid = jelly}).fill(lump);
    };
    addJelly(0xf2547d,
             {.shape = Polygon{{{-1.2f, 0}, {1.2f, 0}, {0.8f, 1.3f}, {-0.8f, 1.3f}}}, .position = {-3.5f, 0}});
    addJelly(0x5fd68a, {.shape = Box{1, 1}, .position = {-3.4f, 3}, .angle = 0.2f});
    addJelly(0xffc94d, {.shape = Circle{0.55f}, .position = {-1.4f, 5}});

    world.addParticles({.name = "clay", .liquid = liquids::clay()})
        .fill({.shape = Box{2.2f, 1.1f}, .position = {1.3f, 0.55f}});
    world.addParticles({.name = "wet sand", .liquid = liquids::wetSand()})
        .fill({.shape = Box{1.2f, 1.8f}, .position = {4.6f, 0.9f}});
    world.addBody({.shape = Circle{0.4f},
                   .position = {1.3f, 4},
                   .material = {.density = 4},
                   .look = {.color = Color::hex(0x8d97b5)},
                   .name = "ball"});
}

const bool added =
    demos::add({"jellies", "Poke the jelly, the clay and the sand with the ball.", build, {{0, 2.9f}, {12, 6.75f}}});

}  // namespace
