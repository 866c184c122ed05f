// A viscous liquid folds as it pours, and clings to what it touches.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 10);
    for (int i = 0; i < 3; ++i) {
        const float level = static_cast<float>(i);
        world.addBody({.shape = Capsule{3.2f - 0.3f * level, 0.16f},
                       .position = {-1.2f + 0.08f * level, 0.16f + 0.32f * level},
                       .material = {.density = 3},
                       .look = {.color = Color::hex(0xd9b384)}});
    }
    world.addBody({.shape = Circle{0.22f},
                   .position = {-0.5f, 1.2f},
                   .material = {.density = 2},
                   .look = {.color = Color::hex(0xe0455b)},
                   .name = "cherry"});
    const Body dipper = world.addBody({.shape = regularPolygon(6, 0.4f),
                                       .type = BodyType::Kinematic,
                                       .position = {2.3f, 2.4f},
                                       .angularVelocity = 1.5f,
                                       .look = {.color = Color::hex(0x9c6b3f)}});

    const EffectDef pour{.rate = 0.25f * 1.5f / (0.05f * 0.05f),
                         .life = 20,
                         .area = {Box{0.25f, 0.05f}},
                         .speed = 1.5f,
                         .direction = -pi / 2,
                         .name = "honey",
                         .warmStart = 2,
                         .liquid = liquids::honey()};
    world.addBehavior(Emitter{pour, {-1.4f, 5.3f}});
    world.addBehavior(Emitter{pour, {dipper.position().x, 5.3f}});
}

const bool added = demos::add({"honey", "Drag the cherry through the honey.", build, {{0, 2.3f}, {10, 5.6f}}});

}  // namespace
