// Jointed bodies on the wide engine, in places from which there is no good way out.

#include "support/test.hpp"

namespace {

World jamWorld() {
    World world({.engine = Engine::Wide});
    world.addGlobalForceGenerator(Gravity{});
    return world;
}

float topSpeedIn(World& world, int steps) {
    float top = 0;
    for (int step = 0; step < steps; ++step) {
        world.step();
        for (const Body& body : world.bodies()) top = std::max(top, length(body.velocity()));
    }
    return top;
}

}  // namespace

TEST_CASE("a heavy body that lands on a seesaw with many teeth at once gains no speed") {
    World world = jamWorld();
    world.addJoint(RevoluteJoint{.a = world.addBody({.shape = Box{4, 0.2f}}), .anchor = {0.1f, 0}});
    Compound comb;
    for (int tooth = -15; tooth < 15; ++tooth)
        comb.parts.push_back({Box{0.1f, 1}, {0.12f * static_cast<float>(tooth), 0}});
    world.addBody({.shape = comb, .position = {0, 0.61f}, .velocity = {0, -2}, .material = {.density = 20}});
    CHECK(topSpeedIn(world, 30) < 2);
}

TEST_CASE("a ball that passes the end of its short cord within a substep gains no speed") {
    const float speed = GENERATE(30.0f, 100.0f, 300.0f);
    World world({.engine = Engine::Wide});
    const Body ball = world.addBody({.shape = Circle{0.02f}, .position = {0.05f, 0}, .velocity = {0, speed}});
    world.addJoint(RopeJoint{.a = ball, .anchorB = {0, 0}});
    CHECK(topSpeedIn(world, 30) < 1.01f * speed);
}

TEST_CASE("roped bodies that are buried in a rock do not blow up") {
    for (std::uint64_t seed = 0; seed < 120; ++seed) {
        INFO(seed);
        World world = jamWorld();
        Random random(seed);
        Compound rock;
        for (int part = 0; part < 6; ++part) rock.parts.push_back({regularPolygon(5, 0.6f), random.inDisc(0.6f)});
        world.addBody({.shape = rock, .type = BodyType::Static});
        const Body ball =
            world.addBody({.shape = Circle{0.5f}, .position = random.inDisc(0.3f), .material = {.density = 8}});
        const Body box = world.addBody({.shape = Box{0.4f, 0.3f}, .position = random.inDisc(0.3f)});
        world.addJoint(RopeJoint{.a = ball, .b = box, .collide = true});
        CHECK(topSpeedIn(world, 30) < 100);
    }
}
