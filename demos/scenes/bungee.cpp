// Springs push and pull, and bungees only pull.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 30);
    world.addBody({.shape = Box{22, 0.4f}, .type = BodyType::Static, .position = {0, 12.2f}});
    for (int i = 0; i < 5; ++i) {
        const auto n = static_cast<float>(i);
        const Color color = Color::hsv(0.97f + 0.13f * n, 0.6f, 1);
        const Body weight = world.addBody(
            {.shape = Box{1, 1}, .position = {-9.5f + 1.9f * n, 8.5f}, .angle = 0.1f * n, .look = {.color = color}});
        weight.addForceGenerator(Spring{
            {.to = {weight.position().x, 12}, .stiffness = 3.5f + 2.5f * n, .damping = 0.05f, .anchor = {0, 0.5f}}});

        const Vec2 hook{1.5f + 2 * n, 12};
        const Body jumper =
            world.addBody({.shape = Capsule{1.4f, 0.3f}, .position = hook + Vec2{0.4f, -1}, .look = {.color = color}});
        jumper.addForceGenerator(Bungee{{.to = hook,
                                         .stiffness = 9,
                                         .damping = 0.1f,
                                         .restLength = 2.5f + n,
                                         .anchor = {0.65f, 0},
                                         .color = color}});
    }
}

const bool added = demos::add(
    {"bungee", "Springs on the left, bungees on the right. Pull one and let go.", build, {{0, 6.3f}, {24, 15}}});

}  // namespace
