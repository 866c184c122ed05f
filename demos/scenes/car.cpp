// Sprung wheels, driven by keys, on Bezier hills.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 36);
    demos::addScenery(world, demos::land({{-30, 6}, {-13, 10}, {-2, 6}, {9, 11}, {30, 5}}), {}, Color::hex(0x3d4a86),
                      1);
    world.addBody({.shape = demos::land({{-30, 9}, {-12, 2.5f}, {-3, 4}, {4, 1.5f}, {10, 2.8f}, {14, 2}, {30, 9}}),
                   .type = BodyType::Static,
                   .material = {.friction = 1},
                   .look = {.color = Color::hex(0x2f9e7d), .fillGround = true}});

    const Polygon shell{
        {{-2, -0.3f}, {2, -0.3f}, {2, 0.25f}, {0.9f, 0.45f}, {0.4f, 1.1f}, {-1.2f, 1.1f}, {-1.6f, 0.45f}, {-2, 0.4f}},
        {{{-1.2f, 0.5f}, {0.55f, 0.5f}, {0.25f, 0.92f}, {-1, 0.92f}}}};
    const Body chassis =
        world.addBody({.shape = shell, .position = {-12, 4}, .look = {.color = Color::hex(0xff6b6b)}, .name = "car"});
    for (const float x : {-1.25f, 1.25f}) {
        const Body wheel = world.addBody({.shape = Circle{0.52f},
                                          .position = chassis.position() + Vec2{x, -0.65f},
                                          .material = {.friction = 1.2f},
                                          .look = {.color = Color::hex(0xd5dbea)}});
        world.addJoint(WheelJoint{.a = wheel, .b = chassis, .stiffness = 130, .damping = 10});
        wheel.addForceGenerator(KeyTorque{9});
        wheel.addForceGenerator(limited(Torque{-9}, {.until = 1.5f}));
        wheel.addForceGenerator(Friction{0, 2});
    }
    for (int i = 0; i < 4; ++i)
        world.addBody({.shape = Box{0.7f, 0.7f},
                       .position = {4, 1.9f + 0.7f * static_cast<float>(i)},
                       .material = {.density = 0.3f}});
}

const bool added = demos::add({"car", "Left and Right drive.", build, {{0, 7.5f}, {34, 18}}, Color::hex(0x2a2f5e)});

}  // namespace
