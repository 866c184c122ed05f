// What speculative contacts are known to get wrong.

#include "support/test.hpp"

TEST_CASE("on the wide engine a near miss leaves a body on a particle's path, bit for bit") {
    Random random(31);
    for (int shot = 0; shot < 300; ++shot) {
        World world({.engine = Engine::Wide});
        const Shape post = shot % 3 == 0   ? Shape{Circle{0.5f}}
                           : shot % 3 == 1 ? Shape{Box{1, 1}}
                                           : Shape{Capsule{2, 0.5f}};
        world.addBody({.shape = post, .type = BodyType::Static});
        const bool round = shot % 2 == 0;
        const float radius = random.uniform(0.05f, 0.5f);
        const float side = radius * std::sqrt(2.0f);
        const Vec2 start{random.uniform(-4, -3), 0.5f + radius + random.uniform(0.006f, 0.03f)};
        const Vec2 velocity{std::exp(random.uniform(0.5f, 6)), 0};
        const Body body = world.addBody({.shape = round ? Shape{Circle{radius}} : Shape{Box{side, side}},
                                         .position = start,
                                         .velocity = velocity,
                                         .angularVelocity = random.uniform(-20, 20)});
        const Particles twin = world.addParticles({.mass = body.mass()});
        twin.spawn({.position = start, .velocity = velocity});
        world.addGlobalForceGenerator(Gravity{{3, 0}});
        while (twin.position(0).x < 4) world.step();
        INFO("shot " << shot << " at " << velocity.x << " m/s");
        CHECK(body.position() == twin.position(0));
    }
}

TEST_CASE("on the wide engine a bounce happens at its moment, so a bank shot lands where a mirror says") {
    Random random(32);
    for (int shot = 0; shot < 40; ++shot) {
        World world({.engine = Engine::Wide});
        for (int tile = -2; tile < 200; ++tile)
            world.addBody({.shape = Box{0.5f, 1},
                           .type = BodyType::Static,
                           .position = {0.5f * static_cast<float>(tile), -0.5f}});
        const Vec2 velocity{random.uniform(1, 80), -random.uniform(2, 80)};
        const Body ball = world.addBody({.shape = Circle{0.1f},
                                         .position = {0, 1.1f},
                                         .velocity = velocity,
                                         .material = {.friction = 0, .restitution = 1}});
        world.advance(1);
        INFO("at " << velocity);
        CHECK(nearlyEqual(ball.position(), {velocity.x, -velocity.y - 0.9f}, 0.005f));
    }
}

TEST_CASE("on the wide engine a blow passes along a row of balls, touching or not") {
    const float gap = GENERATE(0.0f, 0.002f, 0.05f);
    World world({.engine = Engine::Wide});
    std::vector<Body> balls;
    balls.reserve(5);
    for (const float place : {-1.0f, 1.0f, 2.0f, 3.0f, 4.0f})
        balls.push_back(world.addBody({.position = {place * (1 + gap), 0}, .material = {.restitution = 1}}));
    balls[0].setVelocity({4, 0});
    world.advance(1);
    for (const Body& ball : balls) CHECK(ball.velocity().x == near(ball == balls.back() ? 4 : 0, 0.01));
}

TEST_CASE("a box that lands flat bounces straight, and a ball bounces off a crate as off the ground") {
    World world = groundWorld();
    const Body box = world.addBody({.shape = Box{1, 1}, .position = {-5, 4.5f}, .material = {.restitution = 0.8f}});
    world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}});
    const Body ball = world.addBody({.position = {0, 5.5f}, .material = {.restitution = 0.8f}});
    world.advance(1.2);
    float boxRise = 0;
    float ballRise = 0;
    for (int i = 0; i < 50; ++i) {
        world.step();
        boxRise = std::max(boxRise, box.position().y - 0.5f);
        ballRise = std::max(ballRise, ball.position().y - 1.5f);
    }
    CHECK(box.angle() == near(0, 0.01));
    CHECK(boxRise == near(4 * 0.64, 0.05));
    CHECK(ballRise == near(4 * 0.64, 0.05));
}

TEST_CASE("on the wide engine a flipper that starts from rest does not pass through a ball") {
    Random random(33);
    for (int shot = 0; shot < 50; ++shot) {
        World world({.engine = Engine::Wide});
        const Body bat = world.addBody({.shape = Capsule{2, 0.08f}, .position = {1, 0}, .material = {.density = 20}});
        const Joint hinge = world.addJoint(RevoluteJoint{.a = bat, .anchor = {0, 0}, .limits = {{0, 1}}});
        const Body ball = world.addBody(
            {.shape = Circle{0.1f}, .position = {random.uniform(0.8f, 1.7f), random.uniform(0.19f, 0.5f)}});
        stepTimes(world, 2);
        hinge.setMotor({.speed = 25, .maxTorque = 1e5f});
        for (int i = 0; i < 4; ++i) {
            world.step();
            const Vec2 local = bat.pose().toLocal(ball.position());
            INFO("shot " << shot << ", step " << i << ", ball at " << local);
            REQUIRE((local.y > 0 || local.x > 0.92f));
        }
        CHECK(length(ball.velocity()) > 10);
    }
}

TEST_CASE("on the wide engine a ricochet does not pass through a loose thin wall") {
    Random random(34);
    for (int shot = 0; shot < 50; ++shot) {
        World world({.engine = Engine::Wide});
        world.addBody({.shape = Box{1, 4}, .type = BodyType::Static, .position = {1, 0}});
        const Body wall = world.addBody({.shape = Box{0.02f, 4}, .position = {-0.5f, 0}, .mass = 1000});
        const Body ball = world.addBody(
            {.shape = Circle{0.05f}, .velocity = {random.uniform(50, 2000), 0}, .material = {.restitution = 1}});
        for (int i = 0; i < 10; ++i) {
            world.step();
            REQUIRE(ball.position().x > wall.position().x);
            REQUIRE(ball.position().x < 0.5f);
        }
    }
}

TEST_CASE("on the wide engine a fast ball sets off a thin sensor") {
    World world({.engine = Engine::Wide});
    const Body line =
        world.addBody({.shape = Box{0.02f, 4}, .type = BodyType::Static, .position = {5, 0}, .sensor = true});
    std::vector<Phase> phases;
    line.onContact([&](const Contact& c) { phases.push_back(c.phase); });
    const Body ball = world.addBody({.shape = Circle{0.05f}, .velocity = {230, 0}});
    world.advance(0.2);
    CHECK(phases == std::vector{Phase::Begin, Phase::End});
    CHECK(ball.velocity() == Vec2{230, 0});
}

TEST_CASE("on the wide engine a box slides from a floor onto a ramp, at any speed") {
    const Shape ramp = GENERATE(Shape{Polygon{{{0, 0}, {40, 0}, {40, 4}}}}, Shape{Polyline{{{0, 0}, {40, 4}}}});
    for (const float speed : {0.3f, 1.0f, 7.0f}) {
        World world = groundWorld({.engine = Engine::Wide});
        world.addBody({.shape = ramp, .type = BodyType::Static});
        const Body box = world.addBody({.shape = Box{0.5f, 0.5f},
                                        .position = {-0.5f, 0.25f},
                                        .velocity = {speed, 0},
                                        .material = {.friction = 0}});
        float highest = 0;
        for (int i = 0; i < 480; ++i) {
            world.step();
            highest = std::max(highest, box.position().y - 0.25f);
        }
        INFO("at " << speed << " m/s");
        CHECK(highest == near(speed * speed / (2 * g), 0.002 + 0.03 * speed * speed / (2 * g)));
    }
}
