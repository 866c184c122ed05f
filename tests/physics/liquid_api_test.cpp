// Liquids as part of a world: filling, asking, copying, and what goes wrong.

#include "support/heap.hpp"
#include "support/tanks.hpp"
#include "support/test.hpp"

using namespace tanks;

namespace {

bool isCalm(const ConstParticles& set, float fastest) {
    for (std::size_t i = 0; i < set.size(); ++i) {
        if (!isFinite(set.position(i)) || !(length(set.velocity(i)) < fastest)) return false;
    }
    return true;
}

World splash(const WorldDef& def) {
    World world = withTank(World(def), 8);
    pour(world, {.colorMixing = 1}, {3, 4});
    pour(world, liquids::honey(), {1, 1}, {6, 1});
    pour(world, liquids::jelly(), {1, 1}, {4, 2});
    world.addBody({.shape = Box{1, 0.5f}, .position = {4, 0.25f}, .material = {.density = 0.4f}});
    world.addBody({.shape = Capsule{1.5f, 0.05f}, .position = {1.5f, 4.2f}});
    return world;
}

}  // namespace

TEST_CASE("a fill takes its shape's area, but for the solids in it") {
    World world = newWorld({.liquidSpacing = 0.02f});
    const Particles water = world.addParticles({.liquid = LiquidDef{.density = 2}});
    world.addBody({.shape = Box{0.4f, 0.4f}, .type = BodyType::Static});
    world.addBody({.shape = Box{0.4f, 0.4f}, .type = BodyType::Static, .position = {0.5f, 0}, .sensor = true});
    const std::size_t count = water.fill({.shape = Circle{1}, .velocity = {1, 2}, .life = 0.5f, .color = Color::red});
    CHECK(static_cast<float>(count) * 0.02f * 0.02f == Approx(pi - 0.16).epsilon(0.005));
    CHECK(water.sample(7).mass == Approx(2 * 0.02 * 0.02));
    CHECK(water.velocity(7) == Vec2{1, 2});

    const std::size_t drained = water.drain(Box{2, 2}, {0, 1});
    CHECK(drained == count / 2);
    CHECK(water.drain(Box{2, 2}, {0, 1}) == 0);
    world.step();
    CHECK(water.size() == count - drained);
    world.advance(0.6);
    CHECK(water.size() == 0);
    CHECK(world.liquidAt({0, -0.5f}).fill == 0);
}

TEST_CASE("a liquid's bad values are refused by name, and change nothing") {
    CHECK_ERROR(World({.liquidSpacing = 0}), "liquidSpacing", "0");
    World world = newWorld();
    CHECK_ERROR(world.addParticles({.liquid = LiquidDef{.density = 0}}), "LiquidDef.density");
    CHECK_ERROR(world.addParticles({.liquid = LiquidDef{.viscosity = notANumber}}), "LiquidDef.viscosity");
    CHECK_ERROR(world.addParticles({.collide = true, .collision = {.eachOther = true}, .liquid = LiquidDef{}}),
                "eachOther");
    CHECK(world.particleSets().empty());
    const Particles water = world.addParticles({.capacity = 399, .liquid = LiquidDef{}});
    CHECK_ERROR(water.fill({}), "400", "room for 399");
    CHECK_ERROR(water.fill({.shape = Box{9000, 9000}}), "room for 399");
    CHECK_ERROR(water.fill({.shape = Polyline{{{0, 0}, {1, 1}}}}), "line");
    CHECK_ERROR(water.fill({.shape = Box{0.5f, 0.5f}, .velocity = {notANumber, 0}}), "velocity");
    CHECK_ERROR(water.spawn({.restPosition = {forever, 0}}), "restPosition");
    CHECK_ERROR(world.liquidAt({notANumber, 0}), "point");
    CHECK(water.size() == 0);
}

TEST_CASE("a sensor tells of each particle that enters it") {
    World world = newWorld();
    const Body gauge =
        world.addBody({.shape = Box{2, 2}, .type = BodyType::Static, .position = {2, 0}, .sensor = true});
    const Particles water = world.addParticles({.recordEvents = true, .liquid = undamped});
    water.fill({.velocity = {2, 0}});
    std::size_t entered = 0;
    for (int step = 0; step < 60; ++step) {
        world.step();
        entered += static_cast<std::size_t>(std::ranges::count(water.entries(), gauge.id(), &ParticleEvent::body));
        CHECK(entered == water.indicesIn(gauge).size());
    }
    CHECK(entered == 400);
    CHECK(length(world.liquidAt({2, 0}).velocity - Vec2{2, 0}) < 1e-3f);
}

TEST_CASE("liquid that is born in a wall, or all at one point, spreads calmly") {
    World world = groundWorld();
    const Particles water = world.addParticles({.liquid = LiquidDef{}});
    const bool inWall = GENERATE(false, true);
    for (int i = 0; i < 2000; ++i)
        water.spawn({.position = inWall ? Vec2{0, -0.4f} + world.random().inDisc(0.3f) : Vec2{0.01f, 0.3f}});
    for (int step = 0; step < 180; ++step) {
        world.step();
        REQUIRE(isCalm(water, 20));
    }
    CHECK(water.bounds().min.y > 0);
    CHECK(water.bounds().size().x > 3);
}

TEST_CASE("liquid that is crushed in a sealed box stays in it") {
    World world = withTank(newWorld(), 2);
    const Body press =
        world.addBody({.shape = Box{3, 1}, .type = BodyType::Kinematic, .position = {1, 2.5f}, .velocity = {0, -1}});
    const Particles water = pour(world, {}, {2, 2});
    for (int step = 0; step < 300; ++step) {
        if (step == 100) press.setVelocity({});
        world.step();
        REQUIRE(isCalm(water, 30));
    }
    CHECK(water.indicesIn(Box{2, 0.34f}, {1, 0.17f}).size() == water.size());
}

TEST_CASE("liquids give the same bits at any width and on any number of threads, and in forks and rewinds") {
    World world = splash({.engine = Engine::Wide, .threads = 2});
    World plain = splash({.engine = Engine::Wide, .threads = 1, .kernels = Kernels::Plain});
    stepTimes(world, 45);
    World fork = world.fork();
    const Snapshot snapshot = world.snapshot();
    stepTimes(world, 45);
    const std::uint64_t hash = world.stateHash();
    stepTimes(plain, 90);
    stepTimes(fork, 45);
    world.restore(snapshot);
    stepTimes(world, 45);
    for (const World* other : {&plain, &fork, &world}) CHECK(other->stateHash() == hash);
}

TEST_CASE("water at rest allocates nothing") {
    World world = withTank(newWorld(), 3);
    world.addBody({.shape = Box{1, 0.5f}, .type = BodyType::Kinematic, .position = {1.5f, 1}});
    pour(world, {}, {3, 2});
    world.advance(2);
    const std::size_t before = heap::allocations();
    world.advance(1);
    CHECK(heap::allocations() == before);
}

TEST_CASE("a liquid behaves alike at any scale and number of substeps") {
    const float scale = GENERATE(0.1f, 20.0f);
    const int substeps = GENERATE(1, 4);
    CAPTURE(scale, substeps);
    World world = newWorld({.substeps = substeps, .liquidSpacing = spacing * scale});
    world.addGlobalForceGenerator(Gravity{});
    addWall(world, {{0, 9 * scale}, {0, 0}, {3 * scale, 0}, {3 * scale, 9 * scale}});
    const Particles water = pour(world, {.density = 1000, .damping = 1}, Vec2{2, 1.5f} * scale);
    const Body box = world.addBody(
        {.shape = Box{scale, 0.4f * scale}, .position = Vec2{1.5f, 1.8f} * scale, .material = {.density = 500}});
    world.advance(20);
    CHECK(meanOver(world, 3, [&] { return box.position().y / scale; }) == near(1 + 0.2 / 3, 0.05));
    CHECK(water.bounds().min.y > 0);
}

TEST_CASE("grains of different sets lie on each other") {
    World world = withTank(newWorld(), 1);
    const ParticlesDef sand{.collide = true, .collision = {.restitution = 0, .eachOther = true}};
    ParticlesDef apart = sand;
    apart.category = 2;
    const std::array sets{world.addParticles(sand), world.addParticles(sand), world.addParticles(apart)};
    for (float y = 0; const Particles& set : sets) set.fill(block({1, 0.5f}, {0, y++}));
    world.advance(3);
    CHECK(meanHeight(sets[1]) - meanHeight(sets[0]) == near(0.5, 0.08));
    CHECK(meanHeight(sets[2]) == near(0.25, 0.05));
}
