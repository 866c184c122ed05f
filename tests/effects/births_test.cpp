#include "support/test.hpp"

namespace {

/// Youngest first.
std::vector<Sample> samplesOf(const ConstParticles& set) {
    std::vector<Sample> samples;
    samples.reserve(set.size());
    for (std::size_t i = 0; i < set.size(); ++i) samples.push_back(set.sample(i));
    std::ranges::stable_sort(samples, {}, &Sample::age);
    return samples;
}

void checkEvenTrail(const ConstParticles& set) {
    const std::vector<Sample> trail = samplesOf(set);
    REQUIRE(trail.size() == 600);
    for (std::size_t i = 1; i < trail.size(); ++i) {
        REQUIRE(length(trail[i].position - trail[i - 1].position) == Approx(0.1).epsilon(0.01));
        REQUIRE(trail[i].age - trail[i - 1].age == Approx(1.0 / 600).epsilon(0.01));
    }
}

}  // namespace

TEST_CASE("births equal rate times time at any time step, at even gaps") {
    const float rate = GENERATE(0.2f, 0.5f, 7.0f, 80.0f, 3333.3f);
    const float timeStep = GENERATE(0.1f, 1.0f / 60, 0.0071f);
    World world = newWorld({.timeStep = timeStep});
    const Particles set = world.addBehavior(Emitter{{.rate = rate, .life = forever}})->particles();
    double worst = 0;
    while (world.time() < 10) {
        world.step();
        worst = std::max(worst, std::fabs(static_cast<double>(set.size()) - static_cast<double>(rate) * world.time()));
    }
    CHECK(worst < 1.005);  // the time is a float
    const std::vector<Sample> born = samplesOf(set);
    for (std::size_t i = 1; i < born.size(); ++i) REQUIRE(born[i].age - born[i - 1].age == near(1 / rate, 1e-4));
}

TEST_CASE("a steady emitter keeps rate times life alive") {
    const EffectDef effect =
        GENERATE(EffectDef{.rate = 500, .life = 0.71f}, EffectDef{.rate = 20000, .life = {0.5f, 1.5f}},
                 EffectDef{.alive = 300, .life = 1.3f});
    const double expected = effect.alive > 0 ? static_cast<float>(effect.alive) : effect.rate * effect.life.mean();
    World world = newWorld({.substeps = GENERATE(1, 2)});
    const auto emitter = world.addBehavior(Emitter{effect});
    world.advance(2);
    for (int step = 0; step < 120; ++step) {
        world.step();
        REQUIRE(static_cast<double>(emitter->liveCount()) == Approx(expected).epsilon(0.02));
    }
}

TEST_CASE("a trail is even, whether the emitter or the particles move") {
    World world = newWorld();
    const auto emitter = world.addBehavior(Emitter{{.rate = 600, .life = forever}});
    SECTION("fast particles") { emitter->setEffect({.rate = 600, .life = forever, .speed = 60, .direction = 1}); }
    SECTION("on a body") { emitter->attachTo(world.addBody({.velocity = {60, 0}}), {0, 1}); }
    SECTION("on a wheel") { emitter->attachTo(world.addBody({.angularVelocity = 6}), {0, 10}); }
    SECTION("by hand") {
        emitter->stopBirths();
        world.step();
        emitter->resumeBirths();
        for (int step = 1; step <= 60; ++step) {
            emitter->setPosition({static_cast<float>(step), 0});
            world.step();
        }
        return checkEvenTrail(emitter->particles());
    }
    world.advance(1);
    checkEvenTrail(emitter->particles());
}

TEST_CASE("a jet under gravity lies on one parabola, with no pulse") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const auto emitter = world.addBehavior(Emitter{{.rate = 600, .life = 2, .speed = 10, .direction = pi / 2}});
    world.advance(1.5);
    for (const Sample& s : samplesOf(emitter->particles())) {
        REQUIRE(s.velocity.y == near(10 - g * s.age, 1e-3));
        REQUIRE(s.position.y == near(10 * s.age - g * s.age * (s.age + h) / 2, 1e-3));
    }
}

TEST_CASE("a sparse emitter with room for one is alive a fifth of the time") {
    World world = newWorld();
    const auto emitter = world.addBehavior(Emitter{{.rate = 0.2f, .life = 1, .capacity = 1}});
    std::vector<int> births;
    int alive = 0;
    for (int step = 0; step < 1200; ++step) {
        const std::size_t before = emitter->liveCount();
        world.step();
        if (emitter->liveCount() > before) births.push_back(step);
        alive += static_cast<int>(emitter->liveCount());
    }
    CHECK(births == std::vector{0, 300, 600, 900});
    CHECK(alive / 1200.0 == near(0.2, 0.01));
}

TEST_CASE("each particle draws its own values from the ranges, within the emitter's placement") {
    World world = newWorld();
    const auto emitter = world.addBehavior(Emitter{{.life = {1, 3},
                                                    .speed = {2, 4},
                                                    .direction = {0, 0.5f},
                                                    .radius = {0.1f, 0.2f},
                                                    .mass = {1, 2},
                                                    .spin = {-1, 1},
                                                    .offset = {1, 0},
                                                    .tilt = 0.25f,
                                                    .scale = 2},
                                                   {5, 5}});
    emitter->setAngle(pi / 2);
    emitter->setScale(1.5f);
    emitter->burst(4000);
    Bounds motion;
    Bounds build;
    Bounds rest;
    for (const Sample& s : samplesOf(emitter->particles())) {
        REQUIRE(nearlyEqual(s.position, {5, 6.5f}));
        motion.include(Vec2{length(s.velocity), angleOf(s.velocity) - pi / 2});
        build.include(Vec2{s.radius, s.mass});
        rest.include(Vec2{s.life, s.angularVelocity});
    }
    CHECK((nearlyEqual(motion.min, {6, 0.25f}, 0.02f) && nearlyEqual(motion.max, {12, 0.75f}, 0.02f)));
    CHECK((nearlyEqual(build.min, {0.3f, 1}, 0.01f) && nearlyEqual(build.max, {0.6f, 2}, 0.01f)));
    CHECK((nearlyEqual(rest.min, {1, -1}, 0.01f) && nearlyEqual(rest.max, {3, 1}, 0.01f)));
}

TEST_CASE("particles can head outward, and take a share of the emitter's velocity") {
    World world = newWorld();
    const auto emitter = world.addBehavior(
        Emitter{{.rate = 600, .area = {Circle{1}, true}, .speed = 3, .outward = true, .inheritVelocity = 0.5f}});
    emitter->attachTo(world.addBody({.velocity = {0, 8}}));
    world.step();
    for (const Sample& s : samplesOf(emitter->particles())) {
        const Vec2 arm = s.position - s.velocity * s.age - Vec2{0, 8 * (h - s.age)};
        REQUIRE(nearlyEqual(s.velocity, arm * 3 + Vec2{0, 4}, 1e-3f));
    }
}

TEST_CASE("bursts come on time, and a cascade has one point and color each") {
    World world = newWorld();
    const auto emitter = world.addBehavior(
        Emitter{{.bursts = {{.count = 10, .time = 0.5f, .times = 3, .interval = 0.25f, .atOnePoint = true}},
                 .life = forever,
                 .area = {Box{9, 9}},
                 .colors = {Color::red, Color::blue}}});
    std::vector<int> steps;
    for (int step = 0; step < 120; ++step) {
        const std::size_t before = emitter->liveCount();
        world.step();
        if (emitter->liveCount() > before) steps.push_back(step);
    }
    CHECK(steps == std::vector{30, 45, 60});
    const Particles set = emitter->particles();
    REQUIRE(set.size() == 30);
    for (std::size_t i = 1; i < 30; ++i) {
        CHECK((set.position(i) == set.position(i - 1)) == (i % 10 != 0));
        CHECK(set.color(i) == set.color(i / 10 * 10));
    }
    CHECK(!emitter->emitting());
}

TEST_CASE("each limit holds") {
    const auto after = [](EffectDef effect, double seconds) {
        World world = newWorld();
        effect.life = forever;
        const auto emitter = world.addBehavior(Emitter{effect});
        world.advance(seconds);
        return samplesOf(emitter->particles());
    };
    CHECK(after({.rate = 100, .capacity = 30}, 1).size() == 30);
    CHECK(after({.rate = 100, .total = 45}, 1).size() == 45);
    CHECK(after({.rate = 6000, .maxBirthsInStep = 2}, 1).size() == 120);
    const std::vector<Sample> window = after({.rate = 100, .delay = 0.205f, .duration = 0.5f}, 1);
    CHECK(window.size() == 50);
    CHECK(window.back().age == near(0.795, 1e-4));
    CHECK(length(after({.rate = 1, .forces = {Gravity{}}, .maxSpeed = 2}, 1)[0].velocity) == near(2, 1e-5));
    CHECK(length(after({.rate = 1, .speed = 50, .maxMove = 0.1f}, 1)[0].position) == near(6, 1e-3));
}

TEST_CASE("an effect's own fields follow the emitter and its scale, and it can ignore the world's") {
    const auto endOf = [](Vec2 position, float scale) {
        World world = newWorld();
        world.addGlobalForceGenerator(Gravity{});
        const auto emitter = world.addBehavior(Emitter{{.bursts = {{.count = 1}},
                                                        .life = 9,
                                                        .speed = 3,
                                                        .direction = 0,
                                                        .forces = {Attractor{{0, 2}, 10}, Friction{0.5f}},
                                                        .globalForces = false,
                                                        .scale = scale},
                                                       position});
        world.advance(1);
        return (emitter->particles().position(0) - position) / scale;
    };
    CHECK(endOf({}, 1).y > 0.5f);
    CHECK(nearlyEqual(endOf({30, -7}, 1), endOf({}, 1), 1e-3f));
    CHECK(nearlyEqual(endOf({30, -7}, 4), endOf({}, 1), 1e-3f));
}

TEST_CASE("speed and direction change over life") {
    World world = newWorld();
    const auto emitter = world.addBehavior(Emitter{{.rate = 100,
                                                    .life = 2,
                                                    .speed = 4,
                                                    .direction = 0,
                                                    .speedOverLife = {.curve = {{0, 2}, {1, 1}}},
                                                    .directionOverLife = {.curve = {{0, 0.5f}}, .growth = 1}}});
    world.advance(1.5);
    for (const Sample& s : samplesOf(emitter->particles()))
        REQUIRE(nearlyEqual(s.velocity, rotate({8 - 2 * s.age, 0}, 0.5f + s.age), 2e-3f));
}

TEST_CASE("carried particles move and turn with the emitter") {
    World world = newWorld();
    const Body body = world.addBody({.velocity = {5, 1}, .angularVelocity = 2});
    const auto emitter =
        world.addBehavior(Emitter{{.rate = 100, .life = 9, .speed = 1, .direction = 0, .carried = true}});
    emitter->attachTo(body);
    world.advance(1);
    for (const Sample& s : samplesOf(emitter->particles()))
        REQUIRE(nearlyEqual(body.pose().toLocal(s.position), {s.age, 0}, 1e-3f));
    world.remove(body);
    world.advance(1);
    CHECK(emitter->liveCount() == 100);
}

TEST_CASE("a warm start is as if it had been running") {
    EffectDef effect{.rate = 200, .life = {1, 2}, .speed = {2, 5}, .collide = true};
    World cold = groundWorld();
    cold.addBehavior(Emitter{effect, {0, 2}});
    cold.advance(3 + h);
    effect.warmStart = 3;
    World warm = groundWorld();
    warm.addBehavior(Emitter{effect, {0, 2}});
    warm.step();
    CHECK(warm.particleSets()[0].size() > 250);
    CHECK(warm.stateHash() == cold.stateHash());
}

TEST_CASE("particles emit while they live, when they die and when they hit") {
    World world = newWorld();
    world.addBody({.shape = Box{1, 9}, .type = BodyType::Static, .position = {3.55f, 0}});
    const auto emitter = world.addBehavior(Emitter{
        {.bursts = {{.count = 1, .time = 0.01f}},
         .life = 1,
         .speed = 6,
         .direction = 0,
         .colors = {Color::red},
         .collide = true,
         .collision = {.restitution = 1},
         .kinds = {{.rate = 3, .life = forever, .duration = 1, .offset = {0, 7}}},
         .whileAlive = {{.rate = 100, .life = forever, .duration = 0.4f}},
         .onDeath = {{.bursts = {{.count = 5, .times = 2, .interval = 0.3f}}, .life = forever, .inheritColor = true}},
         .onHit = {{.bursts = {{.count = 2}}, .life = forever, .speed = 1, .direction = pi / 2}}}});
    world.advance(2);
    const std::vector<Particles> sets = emitter->particleSets();
    REQUIRE(sets.size() == 5);
    CHECK(sets[0].size() == 0);
    CHECK(sets[1].size() == 3);
    CHECK(sets[1].position(0) == Vec2{0, 7});
    REQUIRE(sets[2].size() == 40);
    for (std::size_t i = 0; i < 40; ++i) CHECK(sets[2].position(i).x == near(0.06 * static_cast<double>(i), 1e-3));
    REQUIRE(sets[3].size() == 10);
    CHECK(sets[3].position(9).x == near(0, 6 * h));
    CHECK(sets[3].color(0) == Color::red);
    REQUIRE(sets[4].size() == 2);
    CHECK(nearlyEqual(sets[4].velocity(0), {-1, 0}));
}

TEST_CASE("an emitter on a body takes neither a teleport nor a pause for speed") {
    World world = newWorld();
    const Body body = world.addBody({.velocity = {10, 0}});
    const auto emitter = world.addBehavior(Emitter{{.rate = 300, .life = 9, .inheritVelocity = 1}});
    emitter->attachTo(body);
    world.step();
    body.setPosition({200, 0});
    world.step();
    emitter->pause();
    world.advance(1);
    emitter->resume();
    world.step();
    CHECK(emitter->liveCount() == 15);
    for (const Sample& s : samplesOf(emitter->particles())) REQUIRE(nearlyEqual(s.velocity, {10, 0}, 0.01f));
}
