#include "support/test.hpp"

namespace {

/// How high the ball's underside gets after each bounce.
std::vector<float> apexes(float restitution, std::size_t count, float drop = 5) {
    World world = groundWorld();
    const Body ball = world.addBody({.position = {0, drop + 0.5f}, .material = {.restitution = restitution}});
    std::vector<float> heights;
    while (heights.size() < count && world.time() < 200) {
        const bool rising = ball.velocity().y > 0;
        const float height = ball.position().y - 0.5f;
        world.step();
        if (rising && ball.velocity().y <= 0) heights.push_back(height);
    }
    REQUIRE(heights.size() == count);
    return heights;
}

}  // namespace

TEST_CASE("a bounce neither gains energy nor loses more than its restitution says") {
    const float drop = GENERATE(5.0f, 1.3f, 12.0f);
    for (const float height : apexes(1, 20, drop)) CHECK(height == near(drop, 0.05));
    CHECK(apexes(0.7f, 1, drop)[0] == near(0.49 * drop, 0.05));
}

TEST_CASE("with nothing pressing it on, a slow ball still bounces") {
    World world = newWorld();
    world.addBody({.shape = Box{1, 100}, .type = BodyType::Static, .position = {1, 0}});
    const Body ball =
        world.addBody({.shape = Circle{0.1f}, .velocity = {0.5f, 3}, .material = {.friction = 0, .restitution = 1}});
    world.advance(2);
    CHECK(nearlyEqual(ball.velocity(), {-0.5f, 3}, 0.005f));
}

TEST_CASE("restitution above 1 makes a bumper") {
    World world = newWorld();
    world.addBody({.type = BodyType::Static, .position = {3, 0}, .material = {.restitution = 1.5f}});
    const Body ball = world.addBody({.velocity = {4, 0}});
    world.advance(1);
    CHECK(ball.velocity().x == Approx(-6));
}

TEST_CASE("bouncy balls come to rest") {
    World world = groundWorld({.seed = GENERATE(1U, 2U, 3U)});
    for (const float x : {-2.5f, 2.5f})
        world.addBody({.shape = Box{1, 12}, .type = BodyType::Static, .position = {x, 6}});
    for (int i = 0; i < 100; ++i) {
        const int row = i / 7;
        const Vec2 place{0.55f * static_cast<float>(i % 7 - 3), 0.3f + 0.55f * static_cast<float>(row)};
        world.addBody({.shape = Circle{0.25f},
                       .position = place + world.random().inDisc(0.02f),
                       .material = {.restitution = 0.8f}});
    }
    const Body lone = world.addBody({.position = {20, 5}, .material = {.restitution = 0.9f}});
    world.advance(30);
    CHECK(allAsleep(world));
    for (const Body& body : world.bodies()) CHECK((body == lone || std::fabs(body.position().x) < 3));
}

TEST_CASE("a jump that does not clear one-sided ground falls back, and one that does lands on it") {
    const float speed = GENERATE(6.4f, 8.0f);
    World world = groundWorld();
    world.addBody({.shape = Polyline{{{-5, 2.5f}, {0, 2.5f}, {5, 2.5f}}, true}, .type = BodyType::Static});
    const Body ball = world.addBody({.position = {0, 0.5f}, .velocity = {0, speed}});
    float highest = 0;
    for (int i = 0; i < 180; ++i) {
        world.step();
        highest = std::max(highest, ball.position().y);
    }
    CHECK(highest == near(0.5 + speed * (speed - g * h) / (2 * g), 0.01));
    CHECK(ball.position().y == near(speed > 7 ? 3 : 0.5, 0.01));
}
