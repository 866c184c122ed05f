#include "support/test.hpp"

namespace {

/// Measured on a particle of 3 kg over one step.
Vec2 accelerationAt(Vec2 position, const auto& generator) {
    World world = newWorld();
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
    World world = newWorld();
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
    World world = newWorld();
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
    World world = newWorld();
    CHECK_ERROR(world.addGlobalForceGenerator(Friction{-1}), "Friction.coefficient is -1");
    world.addGlobalForceGenerator(Friction{})->angularCoefficient = -2;
    CHECK_ERROR(world.step(), "Friction.angularCoefficient is -2");
}

TEST_CASE("the simple fields give their closed-form accelerations") {
    CHECK(nearlyEqual(accelerationAt({3, 4}, RadialForce{{}, 15}), {3, 4}));
    CHECK(nearlyEqual(accelerationAt({3, 4}, Confinement{{1, 1}, 2}), {-4, -6}));
    CHECK(nearlyEqual(accelerationAt({3, 4}, Confinement{{1, 1}, 2, {0, 5}}), {-4, 0}));
    CHECK(nearlyEqual(accelerationAt({1, 0}, Explosion{{}, 8, 4}) * h, {6, 0}));
    CHECK(accelerationAt({5, 0}, Explosion{{}, 8, 4}) == Vec2{});
    CHECK(length(accelerationAt({}, RandomForce{6})) == Approx(2));
    CHECK(accelerationAt({}, RandomForce{6, 0.1f, 1}) != accelerationAt({}, RandomForce{6, 0.1f, 2}));
}

TEST_CASE("quadratic drag slows as v / (1 + k v t / m), and wind never overshoots") {
    World world = newWorld();
    const Body ball = world.addBody({.shape = Box{1, 2}, .velocity = {30, 0}});
    ball.addForceGenerator(Drag{0.5f});
    const Particles fluff = world.addParticles({.mass = 1e-6f});
    fluff.spawn();
    fluff.addForceGenerator(Wind{{0, 7}, 10});
    world.advance(2);
    CHECK(ball.velocity().x == Approx(30 / 16.0).epsilon(1e-4));
    CHECK(fluff.velocity(0).y == Approx(7));
}

TEST_CASE("turbulence stirs, but has no divergence") {
    Random random(6);
    for (int i = 0; i < 30; ++i) {
        const Vec2 point = random.inDisc(10);
        const auto change = [&](Vec2 way) {
            return (accelerationAt(point + way / 16, Turbulence{}) - accelerationAt(point - way / 16, Turbulence{})) *
                   8;
        };
        CHECK(change({1, 0}).x + change({0, 1}).y == near(0, 0.01));
        CHECK(length(change({1, 0})) + length(change({0, 1})) > 0.1f);
    }
}

TEST_CASE("thrust turns with the body, keys push while held, and an explosion acts once") {
    World world = newWorld({.substeps = 2});
    const auto box = [&](float x, const auto& generator) {
        const Body body = world.addBody({.shape = Box{1, 1}, .position = {x, 0}, .angle = pi / 2});
        body.addForceGenerator(generator);
        return body;
    };
    const Body rocket = box(0, Thrust{{0, 3}});
    const Body spun = box(10, Torque{1});
    const Body steered = box(20, KeyTorque{1, Key::A, Key::D});
    const Body lifted = box(30, KeyForce{{0, 2}, Key::D});
    const Body blown = box(40, Explosion{{39, 0}, 4, 2});
    world.advance(1);
    world.input().press(Key::D);
    world.advance(1);
    CHECK(nearlyEqual(rocket.velocity(), {-6, 0}, 1e-3f));
    CHECK(spun.angularVelocity() == Approx(12).epsilon(1e-4));
    CHECK(steered.angularVelocity() == Approx(-6).epsilon(1e-4));
    CHECK(lifted.velocity().y == Approx(2).epsilon(1e-4));
    CHECK(blown.velocity().x == Approx(2).epsilon(0.01));
}

TEST_CASE("things float with the submerged share that Archimedes gives, and a plank rights itself") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    world.addGlobalForceGenerator(Buoyancy{5, 4, 6});
    const Body plank = world.addBody({.shape = Box{4, 1}, .position = {100, 6}, .angle = 0.7f});
    const Body ball = world.addBody({.shape = Circle{1}, .position = {0, 2}, .material = {.density = 2}});
    const Particles foam = world.addParticles({.mass = 2 * pi, .radius = 1});
    foam.spawn();
    world.advance(20);
    CHECK(plank.position().y == near(5.25, 0.005));
    CHECK(plank.angle() == near(0, 0.005));
    CHECK(ball.position().y == near(5, 0.005));
    CHECK(foam.position(0).y == near(5, 0.005));
}

TEST_CASE("a limited generator acts only in its region, on its categories and in its time") {
    const auto check = [](const auto& generator) {
        World world = newWorld();
        world.addGlobalForceGenerator(
            limited(generator, {.region = Box{4, 40}, .position = {10, 0}, .categories = 2, .from = 1, .until = 1.5f}));
        const Body chosen = world.addBody({.position = {11, 0}, .filter = {.category = 6}});
        const Body other = world.addBody({.position = {9, 0}});
        const Particles set = world.addParticles({.category = 2});
        set.spawn({.position = {13, 0}});
        set.spawn({.position = {11, 0}});
        world.advance(2);
        CHECK(chosen.velocity().y == Approx(-g / 2).epsilon(1e-4));
        CHECK(set.velocity(1).y == Approx(-g / 2).epsilon(1e-4));
        CHECK(other.velocity() + set.velocity(0) == Vec2{});
    };
    struct Weight : IForceGenerator {
        void generate(Element& e) override { e.addForce({0, -g * e.mass()}); }
    };
    struct GroupWeight : IGroupForce {
        void generateAll(std::span<const Sample> all, std::span<Vec2> forces) override {
            for (std::size_t i = 0; i < all.size(); ++i) forces[i].y -= g * all[i].mass;
        }
    };
    check(Gravity{});
    check(Weight{});
    check([](Element& e) { e.addForce({0, -g * e.mass()}); });
    check(GroupWeight{});
}

TEST_CASE("a spent explosion leaves the world, wherever it was, and a rewind brings it back") {
    World world = newWorld();
    const auto drag = world.addGlobalForceGenerator(Drag{0});
    const Body ball = world.addBody({.position = {1, 0}});
    const Particles dust = world.addParticles({.lastingIds = true});
    dust.spawn();
    world.addGlobalForceGenerator(Explosion{{}, 8, 4});
    ball.addForceGenerator(Explosion{{90, 0}});
    dust.addForceGenerator(dust.idOf(0), Explosion{});
    dust.addForceGenerator(limited(Explosion{}, {.from = 0.5f}));
    const Snapshot start = world.snapshot();
    for (int round = 0; round < 2; ++round) {
        world.restore(start);
        stepTimes(world, 2);
        CHECK(ball.velocity().x == Approx(6));
        CHECK(world.forceGenerators().size() == 2);
        world.advance(1);
        CHECK(world.forceGenerators() == std::vector<std::shared_ptr<IForceGenerator>>{drag});
    }
}

TEST_CASE("under friction a push gives a terminal velocity of its acceleration over the rate") {
    const float rate = GENERATE(2.0f, 10.0f, 200.0f, 5000.0f);
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{6, -8}});
    world.addGlobalForceGenerator(Friction{rate});
    const Body body = world.addBody({.mass = 3});
    const Particles set = world.addParticles();
    set.spawn({});
    const Body pushed = world.addBody({.position = {0, 100}, .mass = 2});
    world.addBehavior([&](World& /*world*/) {
        pushed.addForce({-12, 36});
        pushed.addTorque(5 * pushed.inertia());
    });
    stepTimes(world, 600);
    CHECK(length(body.velocity() * rate - Vec2{6, -8}) < 0.01f);
    CHECK(length(set.velocity(0) * rate - Vec2{6, -8}) < 0.01f);
    CHECK(length(pushed.velocity() * rate - Vec2{0, 10}) < 0.01f);
    CHECK(pushed.angularVelocity() * rate == near(5, 0.01));
}

TEST_CASE("friction takes nothing off the weight of a body at rest") {
    World world = groundWorld();
    world.addGlobalForceGenerator(Friction{200});
    world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}, .mass = 2});
    stepTimes(world, 25);
    float impulse = 0;
    for (const ContactPoint& point : world.contactPoints()) impulse += point.impulse;
    CHECK(impulse == near(2 * g * h, 0.003));
}
