// A pendulum wave: each swings a little faster than the last. Joints keep their energy.

#include "props.hpp"

using namespace froth;

namespace {

constexpr float longest = 2.5f;  // m
constexpr Vec2 pivot{0, longest};

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addScenery(world, Circle{0.04f}, pivot, Color::hex(0xd5dbea), -1);
    for (int i = 0; i < 12; ++i) {
        const float pace = 1 + static_cast<float>(i) / 25;
        const Color color = Color::hsv(static_cast<float>(i) / 14, 0.6f, 1);
        demos::addBob(world, pivot, longest / (pace * pace), 0.7f, {.shape = Circle{0.06f}, .look = {.color = color}});
    }
}

void overlay(const World& world, Canvas& canvas) {
    static const demos::Energy start = demos::energyAtStart(build, demos::energyUnderGravity);
    demos::drawEnergy(canvas, demos::energyUnderGravity(world), start);
}

const bool added = demos::add({"pendulum",
                               "Nothing slows them. Drag one to change the energy.",
                               build,
                               {{0, 1.05f}, {6, 3.6f}},
                               defaultBackground,
                               overlay});

}  // namespace
