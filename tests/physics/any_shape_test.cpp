#include "support/test.hpp"

namespace {

/// Counts crossings of a ray, as a reference that knows nothing of convex parts.
bool encloses(const Points& ring, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 a = ring[i];
        const Vec2 b = ring[(i + 1) % ring.size()];
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

Points star(Random& random, float inner, float outer) {
    Points points(6 + random.bits() % 40);
    const float slice = 2 * pi / static_cast<float>(points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = rotate({random.uniform(inner, outer), 0}, slice * static_cast<float>(i));
    if (random.bits() % 2 == 0) std::ranges::reverse(points);
    return points;
}

}  // namespace

TEST_CASE("a concave polygon with a hole has the mass, center and inertia of the boxes that make it") {
    World world = newWorld();
    const Points ell{{0, 0}, {4, 0}, {4, 1}, {3, 1}, {3, 3}, {0, 3}};
    const Body polygon = world.addBody({.shape = Polygon{ell, {{{1, 1}, {2, 1}, {2, 2}, {1, 2}}}}});
    const Body boxes = world.addBody({.shape = Compound{{{Box{4, 1}, {2, 0.5f}},
                                                         {Box{1, 3}, {1.5f, 2.5f}, pi / 2},
                                                         {Box{}, {0.5f, 1.5f}},
                                                         {Box{}, {2.5f, 1.5f}}}}});
    for (const Body& body : {polygon, boxes}) {
        CHECK(body.mass() == Approx(9));
        CHECK(nearlyEqual(body.centerOfMass(), {15.5f / 9, 12.5f / 9}));
        // About the origin: the 3 x 3 square, less the hole, plus the toe.
        CHECK(body.inertia() + 9 * lengthSquared(body.centerOfMass()) == Approx(54 - 14.0 / 3 + 38.0 / 3));
    }
    CHECK(polygon.outline().areas.size() == 1);
}

TEST_CASE("the parts of a random polygon with a hole cover just its inside") {
    Random random(11);
    for (int trial = 0; trial < 150; ++trial) {
        Polygon polygon{star(random, 3, 9), {star(random, 0.5f, 2)}};
        // On a grid, corners lie straight above each other. Rounding may also make the rim touch itself.
        for (Vec2& point : polygon.points) point.x = trial % 2 == 0 ? std::round(point.x * 8) / 8 : point.x;
        World world = newWorld();
        world.addBody({.shape = polygon});
        int wrong = 0;
        for (int i = 0; i < 300; ++i) {
            const Vec2 point = random.inDisc(9);
            const bool inside = encloses(polygon.points, point) && !encloses(polygon.holes[0], point);
            if (world.bodyUnderPoint(point).has_value() != inside) ++wrong;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("a cup holds a ball") {
    World world = groundWorld();
    world.addBody(
        {.shape = Polygon{{{-2, 0}, {2, 0}, {2, 3}, {1.5f, 3}, {1.5f, 0.5f}, {-1.5f, 0.5f}, {-1.5f, 3}, {-2, 3}}}});
    const Body ball = world.addBody({.position = {0, 5}});
    world.advance(4);
    CHECK(ball.position().y == near(1, 0.01));
}

TEST_CASE("a capsule has the mass and inertia of its outline, and lies on its side") {
    World world = groundWorld();
    const Body capsule = world.addBody({.shape = Capsule{3, 0.5f}, .position = {0, 2}, .angle = 0.5f});
    const Body polygon = world.addBody({.shape = Polygon{capsule.outline().areas[0].rings[0]}, .position = {20, 2}});
    CHECK(capsule.mass() == Approx(2 + pi / 4));
    CHECK(capsule.inertia() == Approx(polygon.inertia()).epsilon(0.003));
    world.advance(4);
    CHECK(capsule.position().y == near(0.5, 0.003));
    CHECK(world.bodyUnderPoint(capsule.position() + Vec2{1.45f, 0}) == capsule);
}

TEST_CASE("a closed Bezier on a dynamic body is a solid") {
    // Two parabolas that enclose 4/3 of the base times the height.
    const Bezier lens{{{-3, 0}, {-1, -2}, {1, -2}, {3, 0}, {1, 2}, {-1, 2}, {-3, 0}}, false, 0.001f};
    World world = groundWorld();
    const Body body = world.addBody({.shape = lens, .type = BodyType::Static, .position = {0, 3}});
    body.setType(BodyType::Dynamic);
    CHECK(body.mass() == Approx(12).epsilon(0.002));
    world.advance(3);
    CHECK(body.position().y == near(1.5, 0.01));
}

TEST_CASE("nothing snags between flush tiles or at the seams of a split shape") {
    const bool tiled = GENERATE(true, false);
    const Shape slider = GENERATE(Shape{Box{0.5f, 0.5f}}, Shape{Circle{0.25f}}, Shape{Capsule{1, 0.25f}});
    for (const float speed : {0.3f, 0.7f, 1.3f, 3.1f, 9.0f}) {
        World world = newWorld();
        world.addGlobalForceGenerator(Gravity{});
        Polygon comb{{{-2, 0}}};
        for (int i = -2; i < 60; ++i) {
            const auto x = static_cast<float>(i);
            if (tiled) world.addBody({.shape = Box{1, 1}, .type = BodyType::Static, .position = {x, -0.5f}});
            comb.points.insert(comb.points.end(), {{x, -2}, {x + 0.5f, -1}});
        }
        comb.points.push_back({60, 0});
        if (!tiled) world.addBody({.shape = comb, .type = BodyType::Static});
        const Body body = world.addBody(
            {.shape = slider, .position = {0, 0.25f}, .velocity = {speed, 0}, .material = {.friction = 0}});
        float fastestHop = 0;
        for (int step = 0; step < 360; ++step) {
            world.step();
            fastestHop = std::max(fastestHop, body.velocity().y);
        }
        INFO("tiled " << tiled << ", shape " << slider.index() << ", speed " << speed);
        CHECK(body.velocity().x == Approx(speed).epsilon(1e-3));
        CHECK(fastestHop < 0.01f);
    }
}

#ifndef FROTH_PHYSICS_ONLY
TEST_CASE("a traced body covers the opaque pixels of its look") {
    // A ring with a dot in its hole, off the image's center.
    const auto alphaAt = [](Vec2 meters) {
        const float r = length(meters - Vec2{0.8f, 0.1f});
        return std::clamp(0.5f + 50 * std::max(0.2f - std::fabs(r - 0.6f), 0.15f - r), 0.0f, 1.0f);
    };
    const Image image = Image::generate({200, 100}, [&](Vec2 p) {
        return Color::white.withAlpha(alphaAt({2 * p.x, p.y}));
    });
    World world = newWorld();
    const Body body = world.addBody(traceBody(image, {.width = 4, .tolerance = 0.2f}));
    CHECK(body.mass() == Approx(pi * (0.64 - 0.16 + 0.0225)).epsilon(0.01));
    CHECK(nearlyEqual(body.centerOfMass(), {0.8f, 0.1f}, 0.005f));

    body.setAngle(1);
    BitmapCanvas canvas({100, 100}, {{}, {4, 4}}, Color::black);
    drawBody(body, canvas);
    const Image picture = canvas.image();
    int wrong = 0;
    for (int y = 0; y < 100; ++y) {
        for (int x = 0; x < 100; ++x) {
            const bool solid = world
                                   .bodyUnderPoint(canvas.viewport().toWorld(
                                       {static_cast<float>(x) + 0.5f, static_cast<float>(y) + 0.5f}))
                                   .has_value();
            if (picture.at(x, y).r == (solid ? 0 : 255)) ++wrong;
        }
    }
    CHECK(wrong == 0);
    CHECK_ERROR(traceBody(Image({1, 1}, {Pixel{}})), "no patch");
}
#endif

TEST_CASE("any pattern of pixels can be traced") {
    Random random(12);
    for (int trial = 0; trial < 60; ++trial) {
        int solid = 0;
        const Image image = Image::generate({24, 24}, [&](Vec2) {
            return random.uniform() < 0.62f && ++solid > 0 ? Color::white : Color::transparent;
        });
        World world = newWorld();
        const Body body = world.addBody(traceBody(image, {.width = 24, .tolerance = 0.1f}));
        // Cutting the pixels' corners takes half a pixel from each patch, and gives half a pixel to each hole.
        double expected = solid;
        for (const Outline::Area& area : body.outline().areas)
            expected += 0.5 * (static_cast<double>(area.rings.size()) - 2);
        CHECK(body.mass() == Approx(expected));
    }
}
