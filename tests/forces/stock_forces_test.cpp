#include "support/test.hpp"

namespace {

/// Measured on a particle of 3 kg over one step.
Vec2 accelerationAt(Vec2 position, const auto& generator) {
    World world;
    const Particles set = world.addParticles({.mass = 3});
    set.spawn({.position = position});
    set.addForceGenerator(generator);
    world.step();
    return set.velocity(0) / h;
}

}  // namespace

TEST_CASE("each stock field gives its closed-form acceleration") {
    CHECK(nearlyEqual(accelerationAt({}, Gravity{}), {0, -g}));
    CHECK(nearlyEqual(accelerationAt({}, ConstantForce{{6, 3}}), {2, 1}));
    CHECK(nearlyEqual(accelerationAt({3, 1}, Attractor{{1, 1}, 20, 0}), {-5, 0}));
    CHECK(nearlyEqual(accelerationAt({3, 0}, Attractor{{}, 125, 4}), {-3, 0}));
    CHECK(nearlyEqual(accelerationAt({3, 1}, Vortex{{1, 1}, 20, 0}), {0, 10}));
    CHECK(accelerationAt({}, Attractor{{}, 20, 0}) == Vec2{});
    CHECK(accelerationAt({}, Vortex{{}, 20, 0}) == Vec2{});
}

TEST_CASE("friction decays velocity and spin as exp(-c t)") {
    World world;
    world.addGlobalForceGenerator(Friction{0.5f, 2});
    const Body body = world.addBody({.shape = Box{2, 1}, .velocity = {10, 0}, .angularVelocity = 8});
    const Particles set = world.addParticles();
    set.spawn({.velocity = {10, 0}, .spin = 8});
    world.advance(2);
    const double kept = std::exp(-0.5 * h);
    CHECK(body.velocity().x == Approx(10 * std::exp(-1)).epsilon(1e-4));
    CHECK(body.position().x == Approx(10 * h * kept * (1 - std::exp(-1)) / (1 - kept)).epsilon(1e-4));
    CHECK(body.angularVelocity() == Approx(8 * std::exp(-4)).epsilon(1e-4));
    CHECK(set.velocity(0).x == Approx(10 * std::exp(-1)).epsilon(1e-4));
    CHECK(set.sample(0).angularVelocity == Approx(8 * std::exp(-4)).epsilon(1e-4));
}

TEST_CASE("friction never reverses the motion, however large and however many") {
    const float coefficient = GENERATE(59.0f, 121.0f, 1e4f, 3e38f);
    World world;
    for (int i = GENERATE(1, 3); i > 0; --i) world.addGlobalForceGenerator(Friction{coefficient});
    Random& random = world.random();
    const Body body = world.addBody({.shape = Box{0.7f, 0.3f}, .velocity = {7.7f, 0}, .angularVelocity = 3.3f});
    const Particles set = world.addParticles();
    for (int i = 0; i < 1000; ++i)
        set.spawn({.velocity = {random.uniform(0, 100), 0}, .mass = random.uniform(0.001f, 50)});
    for (int step = 0; step < 30; ++step) {
        world.step();
        float least = std::min(body.velocity().x, body.angularVelocity());
        for (std::size_t i = 0; i < set.size(); ++i) least = std::min(least, set.velocity(i).x);
        REQUIRE(least >= 0);
    }
    CHECK(body.velocity().x < 1e-6f);
}

TEST_CASE("a negative friction is refused, when it is added or later") {
    World world;
    CHECK_ERROR(world.addGlobalForceGenerator(Friction{-1}), "Friction.coefficient is -1");
    world.addGlobalForceGenerator(Friction{})->angularCoefficient = -2;
    CHECK_ERROR(world.step(), "Friction.angularCoefficient is -2");
}
