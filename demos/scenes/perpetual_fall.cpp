// What leaves at the bottom comes back at the top.

#include "props.hpp"

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addGlobalForceGenerator(Drag{0.01f});
    for (int row = 0; row < 6; ++row) {
        for (int column = 0; column < 14 + row % 2; ++column) {
            const Vec2 place{2 * static_cast<float>(column) - 13 - static_cast<float>(row % 2),
                             4.5f - 1.8f * static_cast<float>(row)};
            const bool paddle = (row * 3 + column) % 7 == 0;
            world.addBody({.shape = paddle ? Shape{Capsule{1.6f, 0.12f}} : Shape{Circle{0.16f}},
                           .type = paddle ? BodyType::Kinematic : BodyType::Static,
                           .position = place,
                           .angularVelocity = paddle ? 2.0f : 0});
        }
    }
    Random& random = world.random();
    for (int i = 0; i < 160; ++i) {
        const Vec2 place{random.uniform(-12, 12), random.uniform(5, 26)};
        world.addBody({.shape = Circle{random.uniform(0.18f, 0.3f)},
                       .position = place,
                       .material = {.restitution = 0.5f},
                       .look = {.color = Color::hsv(place.x / 26, 0.6f, 1)}});
    }
    world.addBehavior([](World& w) {
        for (const Body& body : w.bodies()) {
            if (body.position().y < -8) body.setPosition({std::remainder(body.position().x, 26.0f), 8});
        }
    });
}

const bool added =
    demos::add({"perpetual-fall", "An endless fall through pegs and paddles.", build, {{0, 0}, {26, 14}}});

}  // namespace
