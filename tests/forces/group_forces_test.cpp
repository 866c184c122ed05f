#include "support/test.hpp"

namespace {

/// The rms error of one step's forces against the sum over all pairs, as a share of the rms force.
double errorAgainstAllPairs(const auto& generator, const auto& law) {
    World world = newWorld();
    Random& random = world.random();
    const Body body = world.addBody({.shape = Box{1, 1}});
    const Particles set = world.addParticles();
    std::vector<Sample> all{{.mass = 1}};
    for (int i = 0; i < 3000; ++i) {
        all.push_back({.position = {random.normal(8), random.normal(4)}, .mass = random.uniform(0.5f, 2)});
        set.spawn({.position = all.back().position, .mass = all.back().mass});
    }
    world.addGlobalForceGenerator(generator);
    world.step();
    double error = 0;
    double size = 0;
    for (std::size_t i = 0; i < all.size(); ++i) {
        Vec2 exact;
        for (const Sample& other : all) exact += law(all[i], other);
        error += lengthSquared((i == 0 ? body.velocity() : set.velocity(i - 1)) * (all[i].mass / h) - exact);
        size += lengthSquared(exact);
    }
    return std::sqrt(error / size);
}

/// The greatest relative change of radius over circular orbits of 120 steps.
Vec2 orbitErrors(Integrator integrator, int turns) {
    World world = newWorld();
    const Body sun = world.addBody({.shape = Box{1, 1}, .material = {.density = 125 * pi * pi}});
    const Body planet = world.addBody({.position = {5, 0}, .velocity = {0, 5 * pi}, .integrator = integrator});
    const Particles dust = world.addParticles({.integrator = integrator});
    dust.spawn({.position = {5, 0}, .velocity = {0, 5 * pi}});
    dust.addForceGenerator(planet.addForceGenerator(Gravitation{sun.id(), 1, 0}));
    Vec2 worst;
    for (int step = 0; step < 120 * turns; ++step) {
        world.step();
        worst = {std::max(worst.x, std::fabs(length(planet.position()) / 5 - 1)),
                 std::max(worst.y, std::fabs(length(dust.position(0)) / 5 - 1))};
    }
    return worst;
}

}  // namespace

TEST_CASE("pairwise acts on exactly the pairs in range") {
    const auto law = [](const Sample& a, const Sample& b) {
        return length(a.position - b.position) <= 1.3f ? (a.position - b.position) * (a.mass * b.mass) : Vec2{};
    };
    CHECK(errorAgainstAllPairs(
              pairwise([](const Sample& a, const Sample& b) { return (a.position - b.position) * (a.mass * b.mass); },
                       {.range = 1.3f}),
              law) < 1e-5);
}

TEST_CASE("mutual gravitation is within 1% of the sum over all pairs") {
    const auto law = [](const Sample& a, const Sample& b) {
        const Vec2 toward = b.position - a.position;
        return toward * (0.5f * a.mass * b.mass / std::pow(lengthSquared(toward) + 0.25f, 1.5f));
    };
    CHECK(errorAgainstAllPairs(MutualGravitation{0.5f, 0.5f}, law) < 0.01);
}

TEST_CASE("a failing group force is named") {
    World world = newWorld();
    const Particles set = world.addParticles();
    set.spawn();
    set.spawn();
    set.addForceGenerator(pairwise([](const Sample& a, const Sample& b) {
        return Vec2{1, 0} / length(a.position - b.position);
    }));
    CHECK_ERROR(world.step(), "pairwise at group_forces_test.cpp", "finite");
    CHECK(set.velocity(0) == Vec2{});
}

TEST_CASE("RK4 holds an orbit within 0.1% for 100 turns, where Euler spirals out") {
    const Vec2 rk4 = orbitErrors(Integrator::RK4, 100);
    CHECK(std::max(rk4.x, rk4.y) < 0.001f);
    const Vec2 euler = orbitErrors(Integrator::Euler, 1);
    CHECK(std::min(euler.x, euler.y) > 0.3f);
}

TEST_CASE("each integrator falls by its closed form, and still lands") {
    for (const auto& [integrator, lead] :
         {std::pair{Integrator::SemiImplicit, h}, {Integrator::Euler, -h}, {Integrator::RK4, 0.0f}}) {
        World world = groundWorld();
        const Body ball = world.addBody({.position = {0, 10}, .integrator = integrator});
        world.advance(1);
        CHECK(ball.position().y == near(10 - g * (1 + lead) / 2, 1e-4));
        world.advance(3);
        CHECK(ball.position().y == near(0.5, 0.005));
        CHECK_FALSE(ball.awake());
    }
}

TEST_CASE("inParallel reaches each element of a group force once") {
    struct Push : IGroupForce {
        void generateAll(std::span<const Sample> elements, std::span<Vec2> forces) override {
            inParallel(elements.size(), 100, [&](std::size_t first, std::size_t last) {
                for (std::size_t i = first; i < last; ++i) forces[i] += Vec2{elements[i].mass, 0};
            });
        }
    };
    World world = newWorld({.threads = 3});
    const Particles set = world.addParticles({.capacity = 5000});
    for (int i = 0; i < 5000; ++i) set.spawn({});
    set.addForceGenerator(Push{});
    world.step();
    int wrong = 0;
    for (std::size_t i = 0; i < set.size(); ++i) wrong += set.velocity(i).x == near(h, 1e-6) ? 0 : 1;
    CHECK(wrong == 0);
}
