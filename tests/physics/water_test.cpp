// Water among scenery, against closed forms.

#include "support/tanks.hpp"
#include "support/test.hpp"

using namespace tanks;

TEST_CASE("a column of water keeps its height, and its pressure grows with depth") {
    const float depth = GENERATE(1.0f, 5.0f, 14.0f);
    const bool thick = GENERATE(false, true);
    const Vec2 corner = GENERATE(Vec2{}, Vec2{-300.025f, 40.075f});
    CAPTURE(depth, thick, corner);
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    thick ? addThickTank(world, 2, corner) : addTank(world, 2, corner);
    const Particles water = world.addParticles({.liquid = undamped});
    for (float y = spacing / 2; y < depth; y += spacing) {
        for (float x = spacing / 2; x < 2; x += spacing) water.spawn({.position = corner + Vec2{x, y}});
    }
    world.advance(4);
    CHECK(meanOver(world, 1, [&] { return meanHeight(water) - corner.y; }) ==
          Approx(depth / 2).epsilon(0.005).margin(corner == Vec2{} ? 0 : spacing / 10));
    CHECK(rmsSpeed(water) < 0.01);
    const LiquidSample middle = world.liquidAt(corner + Vec2{1, depth / 2});
    CHECK(middle.pressure == Approx(10 * depth / 2).epsilon(0.01).margin(10 * spacing / 2));
    CHECK(middle.fill == near(1, 0.05));
    CHECK(world.liquidAt(corner + Vec2{1, depth + 0.3f}).fill == 0);
}

TEST_CASE("a broken dam runs out as in Martin and Moyce's experiment") {
    constexpr float width = 5;
    World world = withTank(newWorld(), 45);
    const Particles water = pour(world, undamped, {width, 2 * width});
    for (const auto [time, front] :
         {Vec2{1.219f, 1.474f}, {1.997f, 2.292f}, {2.547f, 2.995f}, {3.345f, 4.134f}, {4.034f, 4.944f}}) {
        while (world.time() + h / 2 < time / std::sqrt(20 / width)) world.step();
        CHECK(frontOf(water) / width / front == near(1.05, 0.1));
    }
}

TEST_CASE("a broken dam comes to rest at its own volume") {
    World world = withTank(newWorld(), 20);
    const Particles water = pour(world, {.damping = 0.2f}, {5, 10});
    world.advance(58);
    CHECK(meanOver(world, 2, [&] { return rmsSpeed(water); }) < 0.01);
    CHECK(meanHeight(water) == Approx(1.25).epsilon(0.01));
    CHECK(Bounds{{0, 0}, {20, 2.7f}}.contains(water.bounds().min));
    CHECK(Bounds{{0, 0}, {20, 2.7f}}.contains(water.bounds().max));
}

TEST_CASE("joined vessels level out") {
    World world = withTank(newWorld(), 5.2f);
    world.addBody({.shape = Box{0.1f, 14.5f}, .type = BodyType::Static, .position = {2.6f, 7.75f}});
    const Particles water = pour(world, undamped, {2.55f, 4});
    world.advance(20);
    const double difference = meanOver(world, 10, [&] {
        const auto left = static_cast<double>(countOf(water, [](Vec2 at) { return at.x < 2.55f; }));
        const auto right = static_cast<double>(countOf(water, [](Vec2 at) { return at.x > 2.65f; }));
        return (left - right) * spacing * spacing / 2.55;
    });
    CHECK(difference == near(0, spacing / 2));
}

TEST_CASE("a jet leaves a tank at Torricelli's speed") {
    World world = withTank(newWorld(), 40);
    addWall(world, {{10, 0}, {10, 1.75f}});
    addWall(world, {{10, 2.25f}, {10, 15}});
    const Particles water = pour(world, undamped, {10, 6});
    world.advance(1.5);
    const double ratio = meanOver(world, 1, [&] {
        const double level =
            static_cast<double>(countOf(water, [](Vec2 at) { return at.x < 10; })) * spacing * spacing / 10;
        const std::vector<std::size_t> jet = water.indicesIn(Box{0.35f, 1}, {10.425f, 2});
        double speed = 0;
        for (const std::size_t i : jet) speed += length(water.velocity(i)) / static_cast<double>(jet.size());
        return speed / std::sqrt(20 * (level - 2));
    });
    CHECK(ratio == near(1, 0.15));
}

TEST_CASE("water sloshes with the period of a standing wave") {
    World world = withTank(newWorld(), 5);
    Polygon wave{{{0, 0}, {5, 0}}};
    for (float x = 5; x > -0.01f; x -= 0.125f) wave.points.push_back({x, 2.5f + 0.25f * std::cos(pi * x / 5)});
    const Particles water = world.addParticles({.liquid = undamped});
    water.fill({.shape = wave});
    std::vector<float> crossings;
    for (double last = -1; crossings.size() < 7 && world.time() < 20; world.step()) {
        const double offset = meanOf(water, [](Vec2 at, Vec2 /*velocity*/) { return at.x - 2.5f; });
        if (offset * std::exchange(last, offset) < 0) crossings.push_back(world.time());
    }
    REQUIRE(crossings.size() == 7);
    CHECK((crossings[6] - crossings[0]) / 3 == Approx(2.617).epsilon(0.03));
}

TEST_CASE("no water gets through a thin wall, or gains energy from short segments") {
    World world = withTank(newWorld(), 10);
    std::vector<Vec2> wall{{6, -0.05f}, {7, 1.5f}, {6, 3}, {6, 15.05f}};
    if (GENERATE(false, true)) {
        wall.clear();
        for (float y = -0.05f; y < 15.1f; y += 0.02f) wall.push_back({6 + 0.3f * std::sin(3 * y), y});
    }
    addWall(world, wall);
    const Particles water = pour(world, undamped, {2.5f, 5});
    const auto energy = [&] {
        return meanOf(water, [](Vec2 at, Vec2 velocity) { return 10 * at.y + lengthSquared(velocity) / 2; });
    };
    const double start = energy();
    double most = 0;
    for (int step = 0; step < 600; ++step) {
        world.step();
        most = std::max(most, energy());
    }
    CHECK(most < 1.01 * start);
    wall.insert(wall.end(), {{0, wall.back().y}, {0, -0.05f}});
    CHECK(water.indicesIn(Polygon{wall}, {}).size() == water.size());
}

TEST_CASE("water comes to rest in a bowl of any kind") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    std::vector<Vec2> arc;
    for (int i = 0; i <= 40; ++i) arc.push_back(rotate({-2, 0}, pi * static_cast<float>(i) / 40));
    const bool solid = GENERATE(false, true);
    CAPTURE(solid);
    arc.insert(arc.begin(), {-2, 5});
    arc.push_back({2, 5});
    if (solid) arc.insert(arc.end(), {{3, 5}, {3, -3}, {-3, -3}, {-3, 5}});
    world.addBody({.shape = solid ? Shape{Polygon{arc}} : Shape{Polyline{arc}}, .type = BodyType::Static});
    world.addBody({.shape = Circle{0.3f}, .type = BodyType::Static, .position = {0.5f, -1.3f}});
    const Particles water = pour(world, {}, {2, 1.2f}, {-1, -1});
    world.advance(30);
    CHECK(water.indicesIn(Circle{2}, {}).size() == water.size());
    CHECK(rmsSpeed(water) < 0.02);
}

TEST_CASE("lone drops fly as any particle does") {
    World world = withTank(newWorld(), 20);
    pour(world, undamped, {2, 1});
    const Particles drops = world.addParticles({.liquid = undamped});
    const Particles sparks = world.addParticles({});
    for (const Particles& set : {drops, sparks}) set.spawn({.position = {10, 10}, .velocity = {1, 2}});
    world.advance(1);
    CHECK(drops.position(0) == sparks.position(0));
}
