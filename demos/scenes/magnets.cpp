// One pairwise law: like charges repel, and unlike ones attract.

#include "props.hpp"

using namespace froth;

namespace {

constexpr std::uint32_t north = 1;
constexpr std::uint32_t south = 2;

void build(World& world) {
    world.addBody(
        {.shape = Polyline{{{-9, -4.6f}, {9, -4.6f}, {9, 4.6f}, {-9, 4.6f}, {-9, -4.6f}}}, .type = BodyType::Static});
    world.addGlobalForceGenerator(Friction{2});
    world.addGlobalForceGenerator(pairwise(
        [](const Sample& a, const Sample& b) {
            const Vec2 away = a.position - b.position;
            return normalize(away) * ((a.category == b.category ? 3.0f : -3.0f) / (lengthSquared(away) + 0.1f));
        },
        {.range = 4}));
    for (int i = 0; i < 112; ++i) {
        const int row = i / 14;
        const bool isNorth = world.random().uniform() < 0.5f;
        const Vec2 place{1.2f * (static_cast<float>(i % 14) - 6.5f), 1.05f * (static_cast<float>(row) - 3.5f)};
        world.addBody({.shape = Circle{0.27f},
                       .position = place + world.random().inDisc(0.2f),
                       .look = {.color = Color::hex(isNorth ? 0xff6b6b : 0x54a8ff)},
                       .filter = {.category = isNorth ? north : south}});
    }
}

const bool added =
    demos::add({"magnets", "They snap into chains. Drag one through the others.", build, {{0, 0}, {19, 11.4f}}});

}  // namespace
