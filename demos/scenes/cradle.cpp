// Newton's cradle: a blow passes along a row of balls that nearly touch.

#include "props.hpp"

#include <algorithm>

using namespace froth;

namespace {

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addScenery(world,
                      Compound{{{Capsule{12.7f, 0.15f}, {0, 5}},
                                {Capsule{6.8f, 0.15f}, {-6.2f, 1.75f}, pi / 2},
                                {Capsule{6.8f, 0.15f}, {6.2f, 1.75f}, pi / 2},
                                {Box{13.6f, 0.4f}, {0, -1.6f}}}},
                      {}, Color::hex(0x56607a), 1);
    const Image steel = Image::generate({128, 128}, [](Vec2 p) {
        const float shine = portable::exp(-2.2f * lengthSquared(p - Vec2{-0.35f, 0.4f}));
        return mix(Color::hex(0x4a5578), Color::white, shine).withAlpha(std::clamp(64 * (1 - length(p)), 0.0f, 1.0f));
    });
    for (int i = 0; i < 5; ++i) {
        const Vec2 hook{1.02f * static_cast<float>(i - 2), 5};
        const Body ball = world.addBody({.position = hook + rotate({0, -5}, i == 0 ? -0.7f : 0),
                                         .material = {.friction = 0, .restitution = 1},
                                         .look = {.image = steel},
                                         .fixedRotation = true});
        world.addJoint(RopeJoint{.a = ball, .anchorB = hook});
    }
}

const bool added = demos::add({"cradle", "Pull back one ball, or two, and let go.", build, {{0, 1.8f}, {15, 8.6f}}});

}  // namespace
