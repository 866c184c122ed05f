#include "support/test.hpp"

namespace {

Body sleepingBox(World& world, Material material = {}) {
    const Body box = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f}, .material = material});
    world.advance(3);
    REQUIRE_FALSE(box.awake());
    return box;
}

}  // namespace

TEST_CASE("a pyramid sleeps, and a light touch at its base does not make it hop") {
    World world = groundWorld();
    const int base = GENERATE(10, 20);
    const std::vector<Body> boxes = addPyramid(world, base);
    world.advance(10);
    REQUIRE(allAsleep(world));

    if (GENERATE(true, false)) {
        boxes.front().addImpulse({0.01f, 0});
    } else {
        world.addBody(
            {.shape = Circle{0.1f}, .position = {boxes.front().position().x - 0.8f, 0.1f}, .velocity = {1, 0}});
    }
    float fastestRise = 0;
    bool woke = false;
    for (int i = 0; i < 90; ++i) {
        world.step();
        woke = woke || boxes.back().awake();
        fastestRise = std::max(fastestRise, boxes.back().velocity().y);
    }
    CHECK(woke);
    CHECK(fastestRise < 0.01f);
}

TEST_CASE("a sleeping box flies up when gravity turns") {
    World world = newWorld();
    const auto gravity = world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Box{20, 2}, .type = BodyType::Static, .position = {0, -1}});
    const Body box = sleepingBox(world);
    gravity->acceleration = {0, g};
    world.advance(1);
    CHECK(box.velocity().y == near(g, 0.01));
}

TEST_CASE("a faint force moves a box on ice, whichever step it begins in") {
    const float speed = GENERATE(0.0f, 0.0005f, -0.0005f, -0.009f);
    for (int start = 25; start < 50; ++start) {
        World world = groundWorld();
        const Body box = world.addBody(
            {.shape = Box{1, 1}, .position = {0, 0.5f}, .velocity = {speed, 0}, .material = {.friction = 0}});
        stepTimes(world, start);
        box.addForceGenerator(ConstantForce{{0.002f, 0}});
        world.advance(10);
        CHECK(box.velocity().x == near(0.02 + speed, 0.0006));
    }
}

TEST_CASE("a stack with drag on it still sleeps, and stays asleep") {
    World world = groundWorld();
    world.addGlobalForceGenerator(Friction{GENERATE(0.5f, 20.0f)});
    addPyramid(world, 8);
    world.advance(10);
    for (int i = 0; i < 120; ++i) {
        world.step();
        REQUIRE(allAsleep(world));
    }
}

TEST_CASE("a sleeper wakes when its support goes or moves") {
    World world = groundWorld();
    const Body box = sleepingBox(world);
    const Body ground = *world.find("ground");
    const int how = GENERATE(0, 1, 2);
    if (how == 0) world.remove(ground);
    if (how == 1) ground.setPosition({0, -100});
    if (how == 2) {
        ground.setType(BodyType::Kinematic);
        world.advance(2);
        REQUIRE(allAsleep(world));
        ground.setVelocity({0, -30});
    }
    world.advance(1);
    CHECK(box.velocity().y == near(-g, g * h * 1.01));
}

TEST_CASE("a sleeper makes way for a static body put on top of it") {
    World world = groundWorld();
    const Body box = sleepingBox(world);
    world.addBody({.shape = Box{1, 4}, .type = BodyType::Static, .position = {-0.8f, 0}});
    world.advance(2);
    CHECK(box.position().x == near(0.2, 0.01));
}

TEST_CASE("a free body never sleeps while it moves or gains speed") {
    World world = newWorld();
    const Body drifting = world.addBody({.velocity = {0.009f, 0}});
    const Body creeping = world.addBody({.position = {0, 5}});
    creeping.addForceGenerator(Gravity{{1e-5f, 0}});
    const Body still = world.addBody({.position = {0, 10}});
    world.advance(10);
    CHECK(drifting.position().x == Approx(0.09).epsilon(1e-4));
    CHECK(creeping.velocity().x == Approx(1e-4).epsilon(1e-4));
    CHECK_FALSE(still.awake());
}

TEST_CASE("generators keep running on a sleeper, and a one-step force wakes it") {
    World world = groundWorld();
    const Body box = sleepingBox(world, {.friction = 0});
    int calls = 0;
    box.addForceGenerator([&](Element&) { ++calls; });
    stepTimes(world, 10);
    CHECK(calls == 10);
    CHECK_FALSE(box.awake());
    box.addForce({60, 0});
    world.step();
    CHECK(box.velocity().x == Approx(1));
}

TEST_CASE("with sleep off, nothing sleeps") {
    World world = groundWorld({.allowSleep = false});
    const Body box = addPyramid(world, 1)[0];
    world.advance(3);
    CHECK(box.awake());
}
