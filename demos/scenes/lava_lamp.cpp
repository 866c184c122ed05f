// Two liquids with a surface between them. A force of your own warms the wax at the bottom and cools it at the top.

#include "props.hpp"

using namespace froth;

namespace {

/// Each particle keeps its warmth in its spin, which a liquid has no other use for.
Wrench heat(const Sample& s) {
    const float warmth = s.angularVelocity;
    const float change = s.position.y < 0.6f ? 0.5f * (1 - warmth) : s.position.y > 4.6f ? -0.3f * warmth : 0;
    return {{0, 1.1f * warmth * s.mass}, change * s.inertia};
}

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    const std::vector<Vec2> glass{{-1.1f, 0}, {1.1f, 0}, {1.5f, 1.3f}, {0.8f, 6}, {-0.8f, 6}, {-1.5f, 1.3f}};
    Polyline rim{glass};
    rim.points.push_back(glass[0]);
    world.addBody({.shape = rim, .type = BodyType::Static, .look = {.color = Color::hex(0xb9a8e8)}});
    const Color metal = Color::hex(0x59628a);
    demos::addScenery(
        world, Polygon{{{-1.15f, 0.03f}, {-0.7f, -0.7f}, {-1.3f, -1.5f}, {1.3f, -1.5f}, {0.7f, -0.7f}, {1.15f, 0.03f}}},
        {}, metal, -1);
    demos::addScenery(world, Polygon{{{-0.88f, 5.7f}, {0.88f, 5.7f}, {0.65f, 6.8f}, {-0.65f, 6.8f}}}, {}, metal, -1);

    const Particles water = world.addParticles(
        {.name = "water",
         .liquid = LiquidDef{
             .viscosity = 0.01f, .damping = 0.3f, .foaming = 0, .color = Color::hex(0x6a3fc8).withAlpha(0.45f)}});
    const Particles wax = world.addParticles({.name = "wax",
                                              .liquid = LiquidDef{.density = 1.04f,
                                                                  .viscosity = 0.04f,
                                                                  .tension = 0.07f,
                                                                  .foaming = 0,
                                                                  .color = Color::hex(0xff7a3d).withAlpha(0.95f)}});
    water.fill({.shape = Polygon{{glass[0], glass[1], glass[2], {0.83f, 5.8f}, {-0.83f, 5.8f}, glass[5]}}});
    for (const auto& [center, radius] :
         {std::pair(Vec2{0.1f, 0.6f}, 0.58f), {{-0.5f, 2.3f}, 0.45f}, {{0.4f, 3.5f}, 0.38f}, {{-0.15f, 4.9f}, 0.42f}}) {
        water.drain(Circle{radius}, center);
        wax.fill({.shape = Circle{radius}, .position = center});
    }
    wax.addForceGenerator(field(heat));
}

const bool added = demos::add({"lava-lamp", "Warm wax rises and cool wax sinks.", build, {{0, 2.7f}, {16, 9}}});

}  // namespace
