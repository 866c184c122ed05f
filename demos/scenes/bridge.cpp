// A chain of planks that breaks under too much weight.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 30);
    for (const float side : {-1.0f, 1.0f}) {
        world.addBody({.shape = Polygon{{{8.1f * side, 7}, {30 * side, 7}, {30 * side, 0}, {6.5f * side, 0}}},
                       .type = BodyType::Static});
    }
    addChain(world, {.from = {-8, 7},
                     .to = {8, 7},
                     .links = 16,
                     .thickness = 0.3f,
                     .pinTo = true,
                     .material = {.density = 12},
                     .look = {.color = Color::hex(0xc48a4a)},
                     .breakForce = 14000});
    for (int i = 0; i < 7; ++i) {
        const Shape shape = i % 2 == 0 ? Shape{Box{1.1f, 1.1f}} : Shape{Circle{0.6f}};
        world.addBody({.shape = shape,
                       .position = {1.5f * static_cast<float>(i - 3), world.random().uniform(8, 10)},
                       .material = {.density = 2}});
    }
    world.addBehavior([](World& w) {
        if (!w.input().pressed(Key::Space)) return;
        w.addBody({.shape = Circle{1.2f},
                   .position = {w.random().uniform(-3, 3), 17},
                   .material = {.density = 30},
                   .look = {.color = Color::hex(0x8d97b5)},
                   .life = 20});
    });
}

const bool added = demos::add({"bridge", "Press Space to drop a boulder.", build, {{0, 6.5f}, {26, 15}}});

}  // namespace
