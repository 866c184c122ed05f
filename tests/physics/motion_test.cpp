#include "support/test.hpp"

TEST_CASE("in free fall a body and a particle drop g t (t + h) / 2") {
    const int substeps = GENERATE(1, 4);
    World world = newWorld({.substeps = substeps});
    world.addGlobalForceGenerator(Gravity{});
    const Body ball = world.addBody({});
    const Particles dust = world.addParticles();
    dust.spawn();
    CHECK(world.advance(2) == 120);
    const double drop = g * 2 * (2 + h / static_cast<float>(substeps)) / 2;
    CHECK(ball.position().y == Approx(-drop).epsilon(1e-5));
    CHECK(dust.position(0).y == Approx(-drop).epsilon(1e-5));
    CHECK(ball.velocity().y == Approx(-2 * g).epsilon(1e-5));
    CHECK(world.time() == 2);
}

TEST_CASE("a body and a particle of equal mass follow the same path") {
    Random random(GENERATE(1U, 2U, 3U, 4U));
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{random.inDisc(10)});
    world.addGlobalForceGenerator(Friction{random.uniform(0, 0.3f)});
    world.addGlobalForceGenerator(Attractor{random.inDisc(5), 80, 1});
    world.addGlobalForceGenerator([](Element& e) { e.addForce(e.position() * -0.2f); });
    world.addGlobalForceGenerator(Vortex{random.inDisc(5), 10});
    world.addGlobalForceGenerator(ConstantForce{random.inDisc(3)});
    world.addGlobalForceGenerator(field([](const Sample& s) { return Vec2{fastSin(s.time), fastExp(-s.age)}; }));
    const Body body = world.addBody({.position = random.inDisc(5), .velocity = random.inDisc(20)});
    const Particles set = world.addParticles({.mass = body.mass()});
    for (int i = 0; i < 70; ++i) set.spawn({.position = body.position(), .velocity = body.velocity()});
    for (int second = 0; second < 10; ++second) {
        world.advance(1);
        CHECK(length(body.position() - set.position(0)) <= 1e-4f * length(body.position()));
        CHECK(set.position(69) == set.position(0));
    }
}

TEST_CASE("any frame rate gives the same steps") {
    const auto fall = [](const std::function<double()>& frame) {
        World world = newWorld();
        world.addGlobalForceGenerator(Gravity{});
        world.addBody({});
        for (double left = 2; left > 1e-12;) {
            const double seconds = std::min(left, frame());
            world.advance(seconds);
            left -= seconds;
        }
        CHECK(world.stepCount() == 120);
        return world.stateHash();
    };
    const std::uint64_t expected = fall([] { return 2.0; });
    for (const float rate : {30.0f, 60.0f, 144.0f, 240.0f}) CHECK(fall([=] { return 1 / rate; }) == expected);
    Random random;
    CHECK(fall([&] { return random.uniform(0, 0.05f); }) == expected);
}

TEST_CASE("a force lasts one step, and an impulse acts at once") {
    World world = newWorld({.substeps = GENERATE(1, 3)});
    const Body box = world.addBody({.shape = Box{2, 1}});
    box.addForceAtPoint({0, 120}, {1, 0});
    stepTimes(world, 5);
    CHECK(box.velocity().y == Approx(120 * h / 2));
    CHECK(box.angularVelocity() == Approx(120 * h / (2 * 5 / 12.0)));

    const Body ball = world.addBody({.shape = Circle{1}, .position = {10, 0}});
    ball.addImpulseAtPoint({pi, 0}, {10, 1});
    CHECK(ball.velocity().x == Approx(1));
    CHECK(ball.angularVelocity() == Approx(-2));
    ball.addAngularImpulse(pi);
    CHECK(ball.angularVelocity() == near(0, 1e-6));
}

TEST_CASE("an off-center shape turns about its center of mass") {
    World world = newWorld();
    const Body body = world.addBody({.shape = Polygon{{{4, -1}, {6, -1}, {6, 1}, {4, 1}}}, .angularVelocity = pi});
    world.advance(1);
    CHECK(nearlyEqual(body.centerOfMass(), {5, 0}));
    CHECK(nearlyEqual(body.position(), {10, 0}, 1e-4f));
}

TEST_CASE("a kinematic body ignores forces and carries what rests on it") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body lift = world.addBody({.shape = Box{4, 1}, .type = BodyType::Kinematic, .velocity = {0, 0.005f}});
    const Body crate = world.addBody({.shape = Box{1, 1}, .position = {0, 1}});
    world.advance(20);
    CHECK(lift.position().y == near(0.1, 1e-4));
    CHECK(crate.position().y == near(1.1, 0.005));
}

TEST_CASE("a collision keeps momentum, and restitution sets the parting speed") {
    World world = newWorld();
    const Body a = world.addBody({.velocity = {6, 0}, .material = {.density = 2, .restitution = 0.5f}});
    const Body b = world.addBody({.position = {3, 0}});
    world.advance(1);
    CHECK(2 * a.velocity().x + b.velocity().x == Approx(12));
    CHECK(b.velocity().x - a.velocity().x == Approx(3));
}

TEST_CASE("a box slides v^2 / (2 mu g)") {
    World world = groundWorld();
    const Body box = world.addBody(
        {.shape = Box{1, 0.5f}, .position = {0, 0.25f}, .velocity = {8, 0}, .material = {.friction = 0.15f}});
    world.advance(4);
    CHECK(box.position().x == Approx(64 / (2 * 0.3 * g)).epsilon(0.01));
}

TEST_CASE("speed and spin are not capped") {
    World world = newWorld();
    const Body ball = world.addBody({.shape = Circle{10}, .velocity = {500, 0}});
    const Body disc = world.addBody({.shape = Circle{0.03f}, .position = {0, 100}, .angularVelocity = 200});
    world.advance(1);
    CHECK(ball.position().x == near(500, 0.1));
    CHECK(disc.angularVelocity() == Approx(200).epsilon(1e-3));
    CHECK(disc.angle() == Approx(200).epsilon(1e-3));
}

TEST_CASE("a very fast ball bounces off a thin wall, while a free body keeps a particle's path") {
    const float speed = GENERATE(100.0f, 700.0f, 5000.0f);
    World world = newWorld();
    world.addBody({.shape = Box{0.02f, 4}, .type = BodyType::Static, .position = {5, 0}});
    const Body ball =
        world.addBody({.shape = Circle{0.05f}, .velocity = {speed, 0}, .material = {.friction = 0, .restitution = 1}});
    const Body bystander = world.addBody({.position = {0, 500}});
    bystander.addForceGenerator(Gravity{});
    world.advance(1);
    CHECK(ball.velocity().x == Approx(-speed).epsilon(1e-3));
    CHECK(bystander.position().y == near(500 - g * (1 + h) / 2, 1e-3));
}

TEST_CASE("a body that passes a limit is named once and taken out, and the rest go on") {
    World world = newWorld();
    const Body runaway = world.addBody({.velocity = {9990, 0}, .name = "rocket"});
    runaway.addForceGenerator(Gravity{{900, 0}});
    const Body other = world.addBody({.position = {0, 50}, .velocity = {1, 0}});
    CHECK_ERROR(world.step(), "rocket", "speed limit of 10000");
    CHECK_FALSE(runaway.simulated());
    world.step();
    CHECK(other.position().x == Approx(2 * h));
    runaway.setSimulated(true);
    world.step();
    CHECK(runaway.velocity().x == Approx(15));
}

TEST_CASE("drawing can interpolate between steps, but not across a jump") {
    World world = newWorld();
    const Body body = world.addBody({.velocity = {6, 0}});
    world.advance(1.25 * h);
    CHECK(world.stepFraction() == near(0.25, 1e-5));
    CHECK(body.pose(0.25f).position.x == Approx(0.025));
    body.setPosition({50, 0});
    CHECK(body.pose(0.25f).position.x == 50);
}

TEST_CASE("a body's type, shape and mass can change in place") {
    World world = groundWorld();
    const Body body = world.addBody({.shape = Box{1, 1}, .type = BodyType::Static, .position = {0, 5}});
    body.setType(BodyType::Dynamic);
    body.setShape(Circle{2});
    CHECK(body.mass() == Approx(4 * pi));
    body.setMass(3);
    CHECK(body.inertia() == Approx(6));
    world.advance(3);
    CHECK(body.position().y == near(2, 0.005));
}
