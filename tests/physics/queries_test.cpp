#include "support/test.hpp"

TEST_CASE("bodiesIn tests true shapes, and heeds the query's filter") {
    World world = newWorld();
    const Body ball = world.addBody({.shape = Circle{1}});
    const Body cup = world.addBody({.shape = Polygon{{{4, 0}, {8, 0}, {8, 3}, {7, 3}, {7, 1}, {5, 1}, {5, 3}, {4, 3}}},
                                    .filter = {.category = 2}});
    const Body sensor = world.addBody({.position = {0, 0.5f}, .sensor = true});
    CHECK(world.bodiesIn(Box{1, 1}, {1.25f, 1.25f}).empty());
    CHECK(world.bodiesIn(Box{1, 1}, {1.2f, 1.2f}) == std::vector{ball});
    CHECK(world.bodiesIn(Circle{0.9f}, {6, 2}).empty());
    CHECK(world.bodiesIn(Box{0.1f, 5}, {6, 2}, pi / 2) == std::vector{cup});
    CHECK(world.bodiesIn(Box{50, 50}, {}) == std::vector{ball, cup});
    CHECK(world.bodiesIn(Box{50, 50}, {}, 0, {.mask = 1, .sensors = true, .ignore = ball.id()}) == std::vector{sensor});
    CHECK(world.bodiesUnderPoint({0, 0.5f}, {.sensors = true}) == std::vector{sensor, ball});
}

TEST_CASE("a ray meets a circle where the quadratic says") {
    World world = newWorld();
    world.addBody({.shape = Circle{2}, .position = {10, 0}});
    Random random(31);
    for (int i = 0; i < 200; ++i) {
        const float y = random.uniform(-2.5f, 2.5f);
        const std::optional<Hit> hit = world.castRay({0, y}, {20, y});
        REQUIRE(hit.has_value() == (std::fabs(y) < 2));
        if (!hit) continue;
        CHECK(hit->distance == near(10 - std::sqrt(4 - y * y), 1e-3));
        CHECK(nearlyEqual(hit->point, Vec2{10, 0} + hit->normal * 2, 1e-3f));
    }
}

TEST_CASE("a cast that begins inside hits at once, and never at an inner seam") {
    World world = newWorld();
    world.addBody({.shape = Circle{1}});
    world.addBody({.shape = Polygon{{{4, 0}, {8, 0}, {8, 3}, {6, 1}, {4, 3}}}});
    for (const auto& [from, to] :
         {std::pair<Vec2, Vec2>{{0, 0.5f}, {0, 1.5f}}, {{5, 0.5f}, {7, 0.5f}}, {{0, 0}, {0, 0}}}) {
        const std::optional<Hit> hit = world.castRay(from, to);
        REQUIRE(hit);
        CHECK(hit->inside);
        CHECK(hit->distance == 0);
        CHECK(hit->point == from);
    }
    CHECK_FALSE(world.castRay({2, 2}, {2, 2}));
    const Hit side = world.castRay({2, 0.5f}, {20, 0.5f}).value();
    CHECK(side.distance == Approx(2));
    CHECK(nearlyEqual(side.normal, {-1, 0}));
}

TEST_CASE("a cast shape stops where it first touches") {
    World world = newWorld();
    const Body floor = world.addBody({.shape = Polyline{{{-5, 0}, {5, 0}}}, .type = BodyType::Static});
    const Hit hit = world.castShape(Box{2, 2}, {1, 10}, {1, -10}, pi / 4).value();
    CHECK(hit.body == floor.id());
    CHECK(hit.distance == Approx(10 - std::sqrt(2)));
    CHECK(nearlyEqual(hit.point, {1, 0}));
    CHECK(nearlyEqual(hit.normal, {0, 1}));
    CHECK_FALSE(world.castShape(Circle{1}, {6.1f, 10}, {6.1f, -10}));
    CHECK_ERROR(world.castRay({notANumber, 0}, {}), "start");
}

TEST_CASE("looking ahead tells when and with what, and never changes the world") {
    const auto scene = [] {
        World world = groundWorld();
        addPyramid(world, 10);
        world.addBody({.position = {-10, 2}, .velocity = {20, 0}});
        world.addBody({.position = {50, 80}, .velocity = {3, 0}, .name = "free"});
        world.advance(0.5);
        return world;
    };
    World world = scene();
    World control = scene();

    const Prediction landing = predictCollision(world, {.position = {-50, 5.5f}}, 2).value();
    CHECK(landing.seconds == near(std::sqrt(10 / g), h));
    CHECK(landing.body == world.find("ground")->id());
    CHECK_FALSE(predictCollision(world, {.position = {-50, 5.5f}}, 0.9f));
    CHECK(predictCollision(world, {.type = BodyType::Static, .position = {-50, 0}}, 0).value().seconds == 0);
    const std::vector<Vec2> path = predictPath(world, world.find("free")->id(), 2);

    world.addBehavior([](World& w) { static_cast<void>(predictPath(w, BodyDef{.position = {-80, 9}}, 0.02f)); });
    world.advance(2);
    control.advance(2);
    CHECK(world.stateHash() == control.stateHash());
    CHECK(path.size() == 121);
    CHECK(path.back() == world.find("free")->position());
}

#ifndef FROTH_PHYSICS_ONLY
TEST_CASE("a prediction can leave the particles out") {
    World world = newWorld();
    const Body ball = world.addBody({.mass = 1});
    const auto hose =
        world.addBehavior(Emitter{{.rate = 120, .speed = 10, .direction = 0, .mass = 0.01f, .collide = true}, {-2, 0}});
    hose->burst(10);
    CHECK(predictPath(world, ball.id(), 1).back().x > 1);
    CHECK(predictPath(world, ball.id(), 1, {.particles = false}) == std::vector<Vec2>(61));
    CHECK(predictCollision(world, {.position = {-1.2f, 0}, .mass = 1}, 1));
    CHECK_FALSE(predictCollision(world, {.position = {-1.2f, 0}, .mass = 1}, 1, {.particles = false}));
    CHECK(hose->liveCount() == 10);
}
#endif

TEST_CASE("queries go by each part's own filter and sensor") {
    World world = newWorld();
    const Compound parts{{{.shape = Box{1, 1}, .sensor = true},
                          {.shape = Circle{}, .position = {2, 0}, .filter = Filter{.category = 2}},
                          {.shape = Capsule{1, 0.2f}, .position = {4, 0}}}};
    world.addBody({.shape = parts, .type = BodyType::Static});
    const auto firstX = [&](const QueryDef& def) { return world.castRay({-5, 0}, {9, 0}, def).value().point.x; };
    CHECK(firstX({.sensors = true}) == Approx(-0.5));
    CHECK(firstX({}) == Approx(1.5));
    CHECK(firstX({.mask = 2}) == Approx(1.5));
    CHECK(firstX({.mask = 1}) == Approx(3.5));
    CHECK_FALSE(world.bodyUnderPoint({}));
    CHECK(world.bodyUnderPoint({}, {.sensors = true}));
    CHECK(world.bodyUnderPoint({2, 0}, {.mask = 2}));
    CHECK_FALSE(world.bodyUnderPoint({4, 0}, {.mask = 2}));
    CHECK(world.bodiesIn(Circle{}, {2, 0}, 0, {.mask = 1}).empty());
    const BodyDef pellet{.shape = Circle{0.1f}, .position = {-2, 0}, .velocity = {4, 0}};
    CHECK(predictCollision(world, pellet, 2).value().point.x == near(1.5, 0.05));
}

TEST_CASE("a prediction's overlap goes by groups and by the parts' filters, as contacts do") {
    const Filter ghost{.mask = 0};
    const auto overlaps = [](const Compound::Part& there, const Compound::Part& probe) {
        World world = newWorld();
        world.addBody({.shape = Compound{{there}}, .type = BodyType::Static});
        const BodyDef def{.shape = Compound{{probe}}, .position = {0.5f, 0}};
        const bool predicted = predictCollision(world, def, 0).has_value();
        world.addBody(def);
        world.step();
        CHECK(predicted == (world.contactCount() == 1));
        return predicted;
    };
    CHECK(overlaps({}, {}));
    CHECK_FALSE(overlaps({.filter = ghost}, {}));
    CHECK_FALSE(overlaps({}, {.filter = ghost}));
    CHECK_FALSE(overlaps({.filter = Filter{.group = -1}}, {.filter = Filter{.group = -1}}));
    CHECK(overlaps({.filter = Filter{.mask = 0, .group = 1}}, {.filter = Filter{.group = 1}}));
}
