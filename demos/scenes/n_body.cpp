// Two clusters of stars, each star pulling on all the others.

#include "props.hpp"

using namespace froth;

namespace {

void addCluster(const Particles& stars, Random& random, Vec2 center, Vec2 drift, Color color) {
    constexpr int count = 3000;
    constexpr float core = 2.5f;
    for (int i = 0; i < count; ++i) {
        // A Kuzmin disc, in which the speed of a circular orbit has a closed form.
        const float reach = core * std::sqrt(portable::pow(1 - random.uniform(0, 0.78f), -2.0f) - 1);
        const Vec2 offset = rotate({reach, 0}, random.uniform(0, 2 * pi));
        const float rate = std::sqrt(count * 0.1f / portable::pow(reach * reach + core * core, 1.5f));
        stars.spawn(
            {.position = center + offset, .velocity = drift + perp(offset) * rate + random.inDisc(1), .color = color});
    }
}

void build(World& world) {
    const Particles stars = world.addParticles({.mass = 0.1f, .radius = 0.13f, .name = "stars"});
    addCluster(stars, world.random(), {-15, -3}, {1.2f, -1.4f}, Color::hex(0xff9d4d));
    addCluster(stars, world.random(), {15, 3}, {-1.2f, 1.4f}, Color::hex(0x5c9dff));
    stars.addForceGenerator(MutualGravitation{1, 0.5f});
}

const bool added =
    demos::add({"n-body", "6,000 stars under their own gravity.", build, {{0, 0}, {62, 36}}, Color::hex(0x070914)});

}  // namespace
