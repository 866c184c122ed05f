#pragma once

// What the tests and the benchmark of liquids share. Gravity is 10 here.

#include <froth/gravity.hpp>
#include <froth/world.hpp>

#include <algorithm>

namespace tanks {

using namespace froth;

inline constexpr float spacing = 0.05f;
inline constexpr LiquidDef undamped{.damping = 0};

inline Body addWall(World& world, std::vector<Vec2> points) {
    return world.addBody({.shape = Polyline{std::move(points)}, .type = BodyType::Static});
}

/// A closed tank of thin walls, 15 m high, with its lower left corner at `corner`.
inline void addTank(World& world, float width, Vec2 corner = {}) {
    world.addBody({.shape = Polyline{{{0, 0}, {width, 0}, {width, 15}, {0, 15}, {0, 0}}},
                   .type = BodyType::Static,
                   .position = corner});
}

/// The same of boxes, and open at the top.
inline void addThickTank(World& world, float width, Vec2 corner = {}) {
    world.addBody({.shape = Box{width + 2, 1}, .type = BodyType::Static, .position = corner + Vec2{width / 2, -0.5f}});
    for (const float x : {-0.5f, width + 0.5f})
        world.addBody({.shape = Box{1, 16}, .type = BodyType::Static, .position = corner + Vec2{x, 7}});
}

inline World withTank(World world, float width) {
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    addTank(world, width);
    return world;
}

inline FillDef block(Vec2 size, Vec2 corner = {}) {
    return {.shape = Box{size.x, size.y}, .position = corner + size / 2};
}

inline Particles pour(World& world, const LiquidDef& liquid, Vec2 size, Vec2 corner = {}) {
    const Particles set = world.addParticles({.liquid = liquid});
    set.fill(block(size, corner));
    return set;
}

/// The mean of `of(position, velocity)`.
template <class Of>
double meanOf(const ConstParticles& set, const Of& of) {
    double sum = 0;
    for (std::size_t i = 0; i < set.size(); ++i) sum += of(set.position(i), set.velocity(i));
    return sum / static_cast<double>(set.size());
}

inline double meanHeight(const ConstParticles& set) {
    return meanOf(set, [](Vec2 position, Vec2 /*velocity*/) { return position.y; });
}

inline double rmsSpeed(const ConstParticles& set) {
    return std::sqrt(meanOf(set, [](Vec2 /*position*/, Vec2 velocity) { return lengthSquared(velocity); }));
}

/// How many lie where `holds(position)`.
template <class Holds>
std::size_t countOf(const ConstParticles& set, const Holds& holds) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < set.size(); ++i) count += holds(set.position(i)) ? 1U : 0U;
    return count;
}

/// The mean of `measure()` over so many more seconds.
template <class Measure>
double meanOver(World& world, float seconds, const Measure& measure) {
    const int steps = static_cast<int>(seconds * 60);
    double sum = 0;
    for (int step = 0; step < steps; ++step) {
        world.step();
        sum += measure();
    }
    return sum / steps;
}

/// The x of the twentieth farthest particle.
inline float frontOf(const ConstParticles& set) {
    std::vector<float> xs(set.size());
    for (std::size_t i = 0; i < xs.size(); ++i) xs[i] = set.position(i).x;
    std::ranges::nth_element(xs, xs.end() - 20);
    return *(xs.end() - 20);
}

}  // namespace tanks
