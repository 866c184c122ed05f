#include <froth/mutual_gravitation.hpp>
#include <froth/world.hpp>
#include "bench.hpp"

namespace bench {
namespace {

using namespace froth;

constexpr float softening = 0.1f;

/// Each pair once.
void sumAllPairs(const std::vector<Sample>& stars, std::vector<Vec2>& forces) {
    forces.assign(stars.size(), {});
    for (std::size_t i = 0; i < stars.size(); ++i) {
        Vec2 sum;
        for (std::size_t j = 0; j < i; ++j) {
            const Vec2 toward = stars[j].position - stars[i].position;
            const float square = lengthSquared(toward) + softening * softening;
            const Vec2 force = toward * (stars[i].mass * stars[j].mass / (square * std::sqrt(square)));
            sum += force;
            forces[j] -= force;
        }
        forces[i] += sum;
    }
}

Result mutualGravitation() {
    World world({.threads = 1});
    Random& random = world.random();
    const Particles set = world.addParticles();
    set.addForceGenerator(MutualGravitation{1, softening});
    std::vector<Sample> stars(20'000);
    for (Sample& star : stars) {
        star = {.position = {random.normal(30), random.normal(30)}, .mass = random.uniform(0.05f, 0.2f)};
        set.spawn({.position = star.position, .mass = star.mass});
    }

    std::vector<Vec2> exact;
    sumAllPairs(stars, exact);
    world.step();
    double error = 0;
    double size = 0;
    for (std::size_t i = 0; i < stars.size(); ++i) {
        error += lengthSquared(set.velocity(i) * (stars[i].mass / world.timeStep()) - exact[i]);
        size += lengthSquared(exact[i]);
    }
    const Times times = race([&] { world.step(); }, [&] { sumAllPairs(stars, exact); }, {.count = 7, .calls = 1});
    return speedup(times, 10, {"% off the exact forces, rms", 100 * std::sqrt(error / size), Figure::Bound::AtMost, 1});
}

}  // namespace

std::vector<Case> gravitationCases() { return {{"gravitation/20000", mutualGravitation}}; }

}  // namespace bench
