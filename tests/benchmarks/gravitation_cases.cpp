#include <froth/mutual_gravitation.hpp>
#include <froth/world.hpp>
#include "bench.hpp"

namespace bench {
namespace {

using namespace froth;

constexpr float softening = 0.1f;

Vec2 pull(const Sample& star, const Sample& other) {
    const Vec2 toward = other.position - star.position;
    const float square = lengthSquared(toward) + softening * softening;
    return toward * (star.mass * other.mass / (square * std::sqrt(square)));
}

/// Each pair once.
void sumAllPairs(const std::vector<Sample>& stars, std::vector<Vec2>& forces) {
    forces.assign(stars.size(), {});
    for (std::size_t i = 0; i < stars.size(); ++i) {
        Vec2 sum;
        for (std::size_t j = 0; j < i; ++j) {
            const Vec2 force = pull(stars[i], stars[j]);
            sum += force;
            forces[j] -= force;
        }
        forces[i] += sum;
    }
}

constexpr std::size_t starCount = 20'000;

std::vector<Sample> cluster(std::size_t count) {
    Random random;
    std::vector<Sample> stars(count);
    for (Sample& star : stars)
        star = {.position = {random.normal(30), random.normal(30)}, .mass = random.uniform(0.05f, 0.2f)};
    return stars;
}

World worldOf(const std::vector<Sample>& stars) {
    World world({.threads = 1});
    const Particles set = world.addParticles();
    set.addForceGenerator(MutualGravitation{1, softening});
    for (const Sample& star : stars) set.spawn({.position = star.position, .mass = star.mass});
    return world;
}

/// Of the forces in the first step, on 20,000 of the stars or on 1,000 of more.
Figure forceError(const std::vector<Sample>& stars) {
    World world = worldOf(stars);
    world.step();
    const ConstParticles set = world.particleSets().front();
    double error = 0;
    double size = 0;
    for (std::size_t i = 0; i < (stars.size() > starCount ? 1000 : starCount); ++i) {
        Vec2 exact;
        for (const Sample& other : stars) exact += pull(stars[i], other);
        error += lengthSquared(set.velocity(i) * (stars[i].mass / world.timeStep()) - exact);
        size += lengthSquared(exact);
    }
    return {"% off the exact forces, rms", 100 * std::sqrt(error / size), Figure::Bound::AtMost, 1};
}

Result mutualGravitation() {
    const std::vector<Sample> stars = cluster(starCount);
    World world = worldOf(stars);
    std::vector<Vec2> exact;
    const Times times = race([&] { world.step(); }, [&] { sumAllPairs(stars, exact); }, {.count = 7, .calls = 1});
    return speedup(times, 10, forceError(stars));
}

/// The goal grows as n log n.
Result tenTimesTheStars() {
    const auto make = [](int scale) {
        const std::size_t count = starCount * static_cast<std::size_t>(scale);
        const auto world = std::make_shared<World>(worldOf(cluster(count)));
        return Trial{[world] { world->step(); }, [count] { return forceError(cluster(count)); }};
    };
    return tenTimes(make, {.count = 7, .calls = 1}, 13 * std::log(10.0 * starCount) / std::log(1.0 * starCount));
}

}  // namespace

std::vector<Case> gravitationCases() {
    return {{"gravitation/20000", mutualGravitation}, {"ten-times/gravitation", tenTimesTheStars}};
}

}  // namespace bench
