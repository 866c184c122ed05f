// Soft blobs: rings of beads on springs.

#include "props.hpp"

using namespace froth;

namespace {

constexpr int beads = 18;

void build(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    demos::addRoom(world, 17);
    world.addBody({.shape = Capsule{6, 0.25f}, .type = BodyType::Static, .position = {-4.5f, 3.2f}, .angle = -0.3f});
    world.addBody({.shape = Circle{1}, .type = BodyType::Static, .position = {4, 0}});
    for (int i = 0; i < 5; ++i) {
        const auto n = static_cast<float>(i);
        const std::vector<Body> parts = addBlob(world, {.center = {-6 + 3 * n, 7 + world.random().uniform(-1, 1)},
                                                        .radius = 1.3f,
                                                        .beads = beads,
                                                        .frequency = 2.6f,
                                                        .color = Color::hsv(0.95f + 0.17f * n, 0.55f, 1)});
        parts.front().setName("blob");
    }
}

// A blob's beads were added one after another, so they can be filled as one skin.
void overlay(const World& world, Canvas& canvas) {
    const std::vector<ConstBody> bodies = world.bodies();
    for (auto first = bodies.begin(); first != bodies.end(); ++first) {
        if (first->name() != "blob") continue;
        Points skin;
        for (const ConstBody& bead : std::span(first, beads)) skin.push_back(bead.pose(canvas.stepFraction()).position);
        canvas.fillPolygon(skin, first->look().color->withAlpha(0.55f));
    }
}

const bool added =
    demos::add({"jelly", "Drag a blob by its rim or its core.", build, {{0, 4}, {17, 10}}, defaultBackground, overlay});

}  // namespace
