#include "support/test.hpp"

TEST_CASE("filters and the collide switch let a body fall through") {
    World world = groundWorld();
    const Body masked = world.addBody({.position = {-3, 0.5f}, .filter = {.mask = ~1U}});
    const Body highBit = world.addBody({.position = {0, 0.5f}, .filter = {.category = 1U << 31}});
    const Body ghost = world.addBody({.position = {3, 0.5f}});
    world.advance(2);
    ghost.setCollides(false);
    world.advance(2);
    CHECK(masked.position().y < -5);
    CHECK(ghost.position().y < -5);
    CHECK(highBit.position().y == near(0.5, 0.01));
}

TEST_CASE("a sensor gives each body one begin and one end, whichever is removed") {
    World world = groundWorld();
    const std::array bodies{
        world.addBody({.position = {-1.4f, 0.5f}}), world.addBody({.position = {1.4f, 0.5f}}),
        world.addBody({.shape = Polygon{{{-0.6f, 0}, {0.6f, 0}, {0.6f, 1}, {0, 0.3f}, {-0.6f, 1}}}})};
    world.advance(2);
    const Body sensor =
        world.addBody({.shape = Box{4, 4}, .type = BodyType::Static, .position = {0, 2}, .sensor = true});
    std::array<int, 2> counts{};
    sensor.onContact([&](const Contact& c) { ++counts[c.phase == Phase::Begin ? 0 : 1]; });
    world.advance(2);
    CHECK(counts == std::array{3, 0});
    CHECK(allAsleep(world));
    if (GENERATE(true, false)) {
        world.remove(sensor);
    } else {
        for (const Body& body : bodies) world.remove(body);
    }
    world.step();
    CHECK(counts == std::array{3, 3});
}

TEST_CASE("a body jumps up through a one-way platform and lands on it") {
    World world = groundWorld();
    world.addBody({.shape = Box{4, 0.4f}, .type = BodyType::Static, .position = {0, 2}, .oneWay = true});
    const Body hero = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}, .velocity = {0, 8}});
    world.advance(3);
    CHECK(hero.position().y == near(2.7, 0.01));
}

TEST_CASE("a conveyor carries a box at its surface speed, whichever was made first") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body early = world.addBody({.shape = Box{1, 1}, .position = {-5, 1}});
    const Body belt = world.addBody({.shape = Box{50, 1}, .type = BodyType::Static});
    const Body late = world.addBody({.shape = Box{1, 1}, .position = {5, 1}});
    world.advance(2);
    belt.setSurfaceSpeed(2);
    world.advance(2);
    CHECK(early.velocity().x == Approx(2).epsilon(1e-3));
    CHECK(late.velocity().x == Approx(2).epsilon(1e-3));
}

TEST_CASE("nothing turns a body with fixed rotation, and debris lasts its life") {
    World world = groundWorld();
    const Body hero =
        world.addBody({.shape = Box{0.2f, 2}, .position = {0, 2}, .angle = 0.5f, .fixedRotation = true, .life = 2});
    hero.addForceGenerator([](Element& e) { e.addTorque(5); });
    hero.addImpulseAtPoint({1, 0}, {0, 3});
    stepTimes(world, 119);
    CHECK(hero.angle() == 0.5f);
    world.step();
    CHECK_FALSE(hero.valid());
}

TEST_CASE("a fast ball does not pass through a thin dynamic wall") {
    World world = newWorld();
    const Body wall = world.addBody({.shape = Box{0.02f, 4}, .position = {5, 0}});
    wall.setMass(1000);
    const Body ball = world.addBody({.shape = Circle{0.05f}, .velocity = {GENERATE(7.0f, 31.0f, 100.0f), 0}});
    for (int i = 0; i < 60; ++i) {
        world.step();
        REQUIRE(ball.position().x < wall.position().x);
    }
}

TEST_CASE("a pinball never passes through a moving flipper") {
    Random random(21);
    for (int shot = 0; shot < 200; ++shot) {
        World world = newWorld();
        const Body bat =
            world.addBody({.shape = Capsule{0.09f, 0.007f}, .position = {0.04f, 0}, .material = {.density = 100}});
        world.addJoint(RevoluteJoint{
            .a = bat, .anchor = {0, 0}, .limits = {{0, 0.8f}}, .motor = Motor{.speed = 20, .maxTorque = 50}});
        const Body ball = world.addBody({.shape = Circle{0.0135f},
                                         .position = {random.uniform(0.015f, 0.05f), random.uniform(0.05f, 0.5f)},
                                         .velocity = {0, -10},
                                         .material = {.density = 140, .restitution = 0.3f}});
        bool touched = false;
        ball.onContact([&](const Contact&) { touched = true; });
        for (int i = 0; i < 6; ++i) {
            world.step();
            const Vec2 local = bat.pose().toLocal(ball.position());
            INFO("shot " << shot << ", step " << i << ", ball at " << local);
            REQUIRE((local.y > 0 || std::fabs(local.x) > 0.038f));
        }
        CHECK(touched);
    }
}

TEST_CASE("with substeps, a heavy box lands on a light one and stays") {
    World world = groundWorld({.substeps = 8});
    const Body light = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}});
    const Body heavy = world.addBody({.shape = Box{1, 1}, .position = {0, 2.5f}, .material = {.density = 100}});
    float deepest = 0;
    float rebound = 0;
    for (int i = 0; i < 180; ++i) {
        world.step();
        deepest = std::max({deepest, 1 - (heavy.position().y - light.position().y), 0.5f - light.position().y});
        rebound = std::max(rebound, heavy.velocity().y);
    }
    CHECK(deepest < 0.05f);
    CHECK(rebound < 0.1f);
    CHECK(heavy.position().y == near(1.5, 0.05));
    CHECK_FALSE(heavy.awake());
}

TEST_CASE("with substeps, a light chain holds a heavy weight") {
    World world = newWorld({.substeps = 8});
    world.addGlobalForceGenerator(Gravity{});
    Body last;
    for (int i = 0; i <= 20; ++i) {
        const float start = 0.5f * static_cast<float>(i);
        const Body link = i < 20 ? world.addBody({.shape = Box{0.5f, 0.1f}, .position = {start + 0.25f, 0}})
                                 : world.addBody({.shape = Circle{0.25f}, .position = {start, 0}});
        if (i == 20) link.setMass(5);
        world.addJoint(RevoluteJoint{.a = link, .b = last, .anchor = {start, 0}});
        last = link;
    }
    float widest = 0;
    float longest = 0;
    for (int i = 0; i < 600; ++i) {
        world.step();
        longest = std::max(longest, length(last.position()));
        for (const Joint& joint : world.joints()) widest = std::max(widest, joint.translation());
    }
    CHECK(widest < 0.02f);
    CHECK(longest < 10.2f);
}
