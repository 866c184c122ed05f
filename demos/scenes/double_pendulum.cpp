// Chaos: three double pendulums start a thousandth of a radian apart, and keep their energy as they part.

#include "props.hpp"

using namespace froth;

namespace {

constexpr float arm = 3;  // m
constexpr Vec2 pivot{0, 2 * arm};

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addScenery(world, Circle{0.15f}, pivot, Color::hex(0xd5dbea), -1);
    float angle = 2.2f;
    for (const Color color : {Color::hex(0xff6b6b), Color::hex(0xffc857), Color::hex(0x4cc2ff)}) {
        const BodyDef bob{.shape = Circle{0.4f}, .look = {.color = color}};
        const Body elbow = demos::addBob(world, pivot, arm, 1.9f, bob);
        const Body hand = demos::addBob(world, elbow.position(), arm, angle += 0.001f, bob, elbow);
        demos::addTrail(world, hand.id(), color.withAlpha(0.6f), 3);
    }
}

void overlay(const World& world, Canvas& canvas) {
    static const demos::Energy start = demos::energyAtStart(build, demos::energyUnderGravity);
    demos::drawEnergy(canvas, demos::energyUnderGravity(world), start);
}

const bool added = demos::add({"double-pendulum",
                               "They start almost alike. Wait for them to part.",
                               build,
                               {{0, 4.6f}, {24, 15.5f}},
                               defaultBackground,
                               overlay});

}  // namespace
