#include "support/test.hpp"

#include <numbers>

TEST_CASE("a regular polygon of any size and winding has its closed-form mass and inertia, and rests on a side") {
    const int n = GENERATE(3, 8, 9, 14, 50);
    Polygon polygon = regularPolygon(n, 2);
    if (GENERATE(false, true)) std::ranges::reverse(polygon.points);
    World world = groundWorld();
    const double half = std::numbers::pi / n;
    const Body body = world.addBody({.shape = polygon,
                                     .position = {0, 2.1f},
                                     .angle = static_cast<float>(half) - pi / 2,
                                     .material = {.density = 3}});
    const double mass = 3 * n * 2 * std::sin(2 * half);
    CHECK(body.mass() == Approx(mass).epsilon(1e-5));
    CHECK(body.inertia() == Approx(mass * 4 / 6 * (1 + 2 * std::pow(std::cos(half), 2))).epsilon(1e-5));
    world.advance(3);
    CHECK(body.position().y == near(2 * std::cos(half), 0.005));
}

TEST_CASE("a regular polygon needs three corners and a size") {
    CHECK_ERROR(regularPolygon(2), "corners", "2");
    CHECK_ERROR(regularPolygon(std::numeric_limits<int>::max()), "corners", "100000");
    CHECK_ERROR(regularPolygon(5, -1), "radius", "-1");
    CHECK_ERROR(regularPolygon(5, notANumber), "radius");
}

TEST_CASE("repeated and collinear points do no harm") {
    World world = newWorld();
    const Polygon square{
        {{0, 0}, {1, 1e-7f}, {2, 0}, {2, 0}, {2 - 1e-7f, 1}, {2, 2}, {1, 2}, {0, 2}, {-1e-7f, 1}, {0, 0}}};
    CHECK(world.addBody({.shape = square}).mass() == Approx(4).epsilon(1e-3));
}

TEST_CASE("shapes that abort raw Box2D fall and land") {
    World world = groundWorld();
    const Body sliver = world.addBody({.shape = Polygon{{{0, 0}, {1, 0}, {0.5f, 0.002f}}}, .position = {-5, 1}});
    const Body speck = world.addBody({.shape = Box{0.001f, 0.001f}, .position = {5, 1}});
    const Body farOff = world.addBody(
        {.shape = Polygon{{{300, 300}, {300.05f, 300}, {300.05f, 300.05f}, {300, 300.05f}}}, .position = {-300, -299}});
    world.advance(3);
    for (const Body& body : {sliver, speck, farOff}) CHECK(body.bounds().min.y == near(0, 0.006));
}

TEST_CASE("small boxes stack without visible gaps") {
    World world = groundWorld();
    Body top;
    for (int i = 0; i < 5; ++i)
        top = world.addBody({.shape = Box{0.05f, 0.05f}, .position = {0, 0.025f + 0.05f * static_cast<float>(i)}});
    world.advance(3);
    CHECK(top.bounds().max.y == Approx(0.25).epsilon(0.05));
}

TEST_CASE("a column of ten boxes does not creep") {
    World world = groundWorld({.allowSleep = false});
    Body top;
    for (int i = 0; i < 10; ++i)
        top = world.addBody({.shape = Box{1, 1}, .position = {0, 0.5f + static_cast<float>(i)}});
    world.advance(60);
    CHECK(top.position().x == near(0, 0.02));
    CHECK(top.position().y == near(9.5, 0.05));
}

TEST_CASE("ground is solid from both sides or only from above, whichever way it is given") {
    const bool oneSided = GENERATE(false, true);
    const float way = GENERATE(1.0f, -1.0f);
    World world = newWorld();
    world.addBody({.shape = Polyline{{{-9 * way, 0}, {0, 0}, {9 * way, 0}}, oneSided}, .type = BodyType::Static});
    const Body above = world.addBody({.position = {-3, 2}, .velocity = {0, -3}});
    const Body below = world.addBody({.position = {3, -2}, .velocity = {0, 3}});
    world.advance(2);
    CHECK(above.position().y == near(0.5, 0.01));
    CHECK((below.position().y > 1) == oneSided);
}

TEST_CASE("a Bezier is flattened to its tolerance, and a ball rolls through its bowl without snagging") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    // The parabola y = x^2 / 10.
    const Bezier bowl{{{-6, 3.6f}, {-2, -1.2f}, {2, -1.2f}, {6, 3.6f}}};
    const Points line = world.addBody({.shape = bowl, .type = BodyType::Static}).outline().lines.at(0).points;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 middle = (line[i - 1] + line[i]) / 2;
        CHECK(middle.y == near(middle.x * middle.x / 10, 0.002));
    }
    const Body ball = world.addBody({.shape = Circle{0.25f}, .position = {-4.82f, 2.68f}});
    float farthest = 0;
    for (int i = 0; i < 240; ++i) {
        world.step();
        farthest = std::max(farthest, ball.position().x);
    }
    CHECK(farthest == near(4.82, 0.3));
}

TEST_CASE("bodyUnderPoint tests the true shape, and picks the body in front") {
    World world = newWorld();
    const Body diamond = world.addBody({.shape = Box{2, 2}, .angle = pi / 4});
    const Body far = world.addBody({.shape = Circle{1}, .position = {1.5f, 0}, .look = {.z = 1}});
    CHECK(world.bodyUnderPoint({1.3f, 0}) == diamond);
    CHECK(world.bodyUnderPoint({2, 0}) == far);
    CHECK_FALSE(world.bodyUnderPoint({-0.9f, 0.9f}));
    diamond.setPosition({20, 0});
    CHECK(std::as_const(world).bodyUnderPoint({20, 0}) == diamond);
}
