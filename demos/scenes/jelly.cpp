// Soft blobs: rings of beads on springs, in a skin.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 17);
    world.addBody({.shape = Capsule{6, 0.25f}, .type = BodyType::Static, .position = {-4.5f, 3.2f}, .angle = -0.3f});
    world.addBody({.shape = Circle{1}, .type = BodyType::Static, .position = {4, 0}});
    for (int i = 0; i < 5; ++i) {
        const auto n = static_cast<float>(i);
        addBlob(world, {.center = {-6 + 3 * n, 7 + world.random().uniform(-1, 1)},
                        .radius = 1.3f,

                        .frequency = 2.6f,
                        .color = Color::hsv(0.95f + 0.17f * n, 0.55f, 1)});
    }
}

const bool added = demos::add({"jelly", "Drag a blob by its rim or its core.", build, {{0, 4}, {17, 10}}});

}  // namespace
