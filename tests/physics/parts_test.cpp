#include "support/test.hpp"

#include <froth/definitions.hpp>
#include <froth/radial_acceleration.hpp>
#include <froth/spiral.hpp>

TEST_CASE("parts with their own densities give the mass, center and inertia of their sum") {
    World world = newWorld();
    const Body bar =
        world.addBody({.shape = Compound{{{.shape = Box{1, 1}, .position = {-1, 0}},
                                          {.shape = Box{1, 1}, .position = {1, 0}, .material = Material{3}}}}});
    CHECK(bar.mass() == Approx(4));
    CHECK(bar.centerOfMass().x == Approx(0.5));
    CHECK(bar.inertia() == Approx(4.0 / 6 + 1.5 * 1.5 + 3 * 0.5 * 0.5));
    bar.setMass(8);
    CHECK(bar.mass() == 8);
    CHECK(bar.inertia() == Approx(2 * (4.0 / 6 + 3)));
}

TEST_CASE("a stated mass wins, and a body needs no shape") {
    World world = groundWorld();
    const Body wheel = world.addBody({.position = {0, 9}, .mass = 10, .centerOfMass = {0.1f, 0}});
    CHECK(wheel.inertia() == Approx(10 * 0.25 / 2));
    CHECK(wheel.centerOfMass() == Vec2{0.1f, 9});
    CHECK_ERROR(world.addBody({.shape = Compound{}}), "BodyDef.mass");
    CHECK_ERROR(world.addBody({.inertia = 0}), "BodyDef.inertia");

    const Body ghost = world.addBody({.shape = Compound{}, .position = {3, 1}, .mass = 2, .inertia = 4});
    ghost.addAngularImpulse(2);
    stepTimes(world, 60);
    CHECK(ghost.position().y == near(1 - g / 2 * (1 + h), 1e-3));
    CHECK(ghost.angle() == near(0.5, 1e-4));
    CHECK(ghost.bounds().min == ghost.position());
}

TEST_CASE("each part meets bodies by its own material, filter and sensor flag") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Box tile{2, 1};
    world.addBody({.shape = Compound{{{.shape = tile},
                                      {.shape = tile, .position = {4, 0}, .material = Material{.restitution = 1}},
                                      {.shape = tile, .position = {8, 0}, .filter = Filter{.mask = 2}},
                                      {.shape = tile, .position = {12, 0}, .sensor = true},
                                      {.shape = tile, .position = {16, 0}, .filter = Filter{.group = -1}},
                                      {.shape = tile, .position = {20, 0}, .filter = Filter{.mask = 0, .group = 1}}}},
                   .type = BodyType::Static});
    const auto drop = [&](float x, int group = 0) {
        return world.addBody({.position = {x, 6}, .filter = {.group = group}});
    };
    const std::array balls{drop(0), drop(4), drop(8), drop(12), drop(16, -1), drop(20, 1)};
    stepTimes(world, 121);
    CHECK(balls[0].position().y == near(1, 0.01));
    CHECK(balls[1].position().y == near(6, 0.1));
    for (const std::size_t through : {2U, 3U, 4U}) CHECK(balls[through].position().y < -10);
    CHECK(balls[5].position().y == near(1, 0.01));
}

TEST_CASE("a soft rod and a soft weld sag by their load over their stiffness") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body bob = world.addBody({.position = {0, -2}, .mass = 2});
    world.addJoint(DistanceJoint{.a = bob, .anchorB = {0, 0}, .stiffness = 100, .damping = 20});
    const Body beam = world.addBody({.shape = Box{2, 0.1f}, .position = {6, 0}, .mass = 1});
    world.addJoint(WeldJoint{.a = beam, .anchor = {5, 0}, .stiffness = 200, .damping = 20});
    stepTimes(world, 300);
    CHECK(bob.position().y == near(-2 - 2 * g / 100, 2e-3));
    CHECK(beam.angle() == near(-g / 200, 1e-3));
}

TEST_CASE("a definition that is read back makes the same body and joint") {
    Random random(5);
    for (int trial = 0; trial < 200; ++trial) {
        World world = newWorld({.threads = 1});
        const Body body = world.addBody({.shape = Compound{{{.position = random.inDisc(3)}}},
                                         .position = random.inDisc(trial % 2 == 0 ? 1 : 100),
                                         .angle = random.uniform(-4, 4)});
        REQUIRE(world.addBody(defOf(body)).centerOfMass() == body.centerOfMass());

        const Joint hinge = world.addJoint(RevoluteJoint{.a = body, .anchor = random.inDisc(5)});
        body.setAngle(body.angle() + 1);
        const Joint twin = world.addJoint(defOf(hinge));
        REQUIRE(twin.angle() == near(1, 1e-5));
        REQUIRE(twin.line() == hinge.line());
    }
}

TEST_CASE("radial and tangential acceleration do not fade with distance") {
    World world = newWorld();
    const Particles set = world.addParticles();
    set.addForceGenerator(RadialAcceleration{6, 3});
    set.spawn({.position = {0, 1000}});
    world.step();
    CHECK(nearlyEqual(set.velocity(0), Vec2{-3, 6} * h));
}

TEST_CASE("a spiral holds a particle on its closed form, also one born during a step") {
    World world = newWorld();
    const Particles set = world.addParticles();
    Spiral spiral;
    spiral.startRadius = 3;
    spiral.endRadius = 1;
    spiral.startAngle = 0.5f;
    spiral.angularVelocity = 2;
    set.addForceGenerator(spiral);
    set.spawn({.life = 2, .delay = 0.4f * h});
    for (int step = 1; step < 100; ++step) {
        world.step();
        const float age = (static_cast<float>(step) - 0.4f) * h;
        REQUIRE(nearlyEqual(set.position(0), rotate({3 - age, 0}, 0.5f + 2 * age), 1e-4f));
    }
}
