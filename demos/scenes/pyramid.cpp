// A stack that sleeps under gravity, and a key that knocks it down.

#include "demo.hpp"

using namespace froth;

namespace {

constexpr int rows = 20;

void fire(World& world) {
    if (const auto old = world.find("cannonball")) world.remove(*old);
    const Vec2 muzzle{-19, 3};
    world.addBody({.shape = Circle{1.1f},
                   .position = muzzle,
                   .velocity = normalize(world.input().pointer() - muzzle) * 38,
                   .material = {.density = 12},
                   .look = {.color = Color::hex(0xe8edf7)},
                   .name = "cannonball"});
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{120, 20},
                   .type = BodyType::Static,
                   .position = {0, -10},
                   .look = {.color = Color::hex(0x2c3450)},
                   .name = "ground"});
    for (const float x : {-61.0f, 61.0f})
        world.addBody({.shape = Box{2, 2000},
                       .type = BodyType::Static,
                       .position = {x, 980},
                       .look = {.color = Color::hex(0x2c3450)}});

    for (int row = 0; row < rows; ++row) {
        const float height = static_cast<float>(row) / (rows - 1);
        for (int column = 0; column < rows - row; ++column) {
            const float x = static_cast<float>(2 * column - (rows - 1 - row)) / 2;
            const Color color = Color::hsv(0.8f + 0.34f * height, 0.62f, world.random().uniform(0.86f, 1));
            world.addBody({.shape = Box{1, 1},
                           .position = {1.05f * x, 0.5f + static_cast<float>(row)},
                           .look = {.color = color}});
        }
    }

    world.addBehavior([](World& w) {
        if (w.input().pressed(Key::Space)) fire(w);
    });
}

const bool added = demos::add(
    {"pyramid", "Pull a block out, or press Space to fire a cannonball at the mouse.", build, {{0, 10.5f}, {44, 26}}});

}  // namespace
