// Liquids other than water, and what lies between a liquid and a solid.

#include "support/tanks.hpp"
#include "support/test.hpp"

using namespace tanks;

namespace {

Vec2 centerOf(const ConstParticles& set) {
    return {static_cast<float>(meanOf(set, [](Vec2 at, Vec2 /*velocity*/) { return at.x; })),
            static_cast<float>(meanHeight(set))};
}

/// The mean time between every other change of sign.
template <class Measure>
float periodOf(World& world, const Measure& measure) {
    std::vector<float> crossings;
    for (double last = 0; crossings.size() < 5 && world.time() < 30; world.step()) {
        const double value = measure();
        if (value * std::exchange(last, value) < 0) crossings.push_back(world.time());
    }
    return crossings.size() < 5 ? forever : (crossings[4] - crossings[0]) / 2;
}

}  // namespace

TEST_CASE("oil rises through water") {
    World world = withTank(newWorld(), 4);
    const Particles oil = pour(world, {.density = 0.8f}, {4, 1});
    pour(world, {}, {4, 2}, {0, 1});
    oil.setVelocity(5, {0, 0.1f});
    world.advance(30);
    CHECK(countOf(oil, [](Vec2 at) { return at.y > 2; }) > oil.size() * 95 / 100);
}

TEST_CASE("honey spreads as Huppert's gravity current") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{{0, -10}});
    GENERATE(false, true) ? addThickTank(world, 12) : addTank(world, 12);
    const Particles honey = pour(world, {.viscosity = 1, .damping = 0}, {2, 1});
    world.advance(10);
    CHECK(frontOf(honey) == Approx(1.411 * std::pow(10 * 8 * 10 / 3.0, 0.2)).epsilon(0.15));
}

TEST_CASE("a viscous liquid runs down a channel with Poiseuille's speed") {
    const float viscosity = GENERATE(1.0f, 5.0f);
    World world = withTank(newWorld(), 1);
    pour(world, {.viscosity = viscosity, .wallFriction = 0, .damping = 0}, {1, 10}, {0, 4.5f});
    world.advance(0.8);
    for (const float x : {0.25f, 0.5f})
        CHECK(-world.liquidAt({x, 9}).velocity.y == Approx(10 * x * (1 - x) / (2 * viscosity)).epsilon(0.1));
}

TEST_CASE("tension rounds a drop, and gives it Laplace's pressure") {
    constexpr float tension = 0.1f;
    World world = newWorld();
    const Particles drop = pour(world, {.viscosity = 0.01f, .tension = tension}, {1.6f, 0.8f});
    world.advance(30);
    const float radius = std::sqrt(1.6f * 0.8f / pi);
    const Vec2 center = centerOf(drop);
    CHECK(drop.indicesIn(Circle{1.12f * radius}, center).size() == drop.size());
    CHECK(meanOver(world, 1, [&] { return world.liquidAt(centerOf(drop)).pressure; }) ==
          Approx(tension / radius).epsilon(0.15));
    CHECK(rmsSpeed(drop) < 0.05);
}

TEST_CASE("colors mix toward their mean, and only if asked to") {
    const float rate = GENERATE(0.0f, 30.0f);
    World world = withTank(newWorld(), 0.6f);
    const Particles paint = world.addParticles({.liquid = LiquidDef{.colorMixing = rate}});
    paint.fill({.shape = Box{0.3f, 0.5f}, .position = {0.15f, 0.25f}, .color = {1, 0, 0}});
    paint.fill({.shape = Box{0.3f, 0.5f}, .position = {0.45f, 0.25f}, .color = {0, 0, 1}});
    world.advance(8);
    for (const std::size_t i : {std::size_t{0}, paint.size() - 1}) {
        CHECK(paint.color(i).r == near(rate > 0 ? 0.5 : i == 0 ? 1 : 0, 0.04));
        CHECK(paint.color(i).a == 1);
    }
}

TEST_CASE("water foams where it is churned, and clears") {
    World world = withTank(newWorld(), 6);
    const Particles water = pour(world, {.damping = 0.5f}, {2, 4});
    const auto foamy = [&] {
        int count = 0;
        for (std::size_t i = 0; i < water.size(); ++i) count += water.foam(i) > 0.2f ? 1 : 0;
        return count;
    };
    world.advance(0.3);
    CHECK(foamy() == 0);
    world.advance(2.5);
    CHECK(foamy() > 50);
    world.advance(15);
    CHECK(foamy() == 0);
}

TEST_CASE("a block of jelly sags by its modulus") {
    constexpr float modulus = 60;
    World world = withTank(newWorld(), 6);
    const Particles jelly =
        pour(world, {.wallFriction = 0, .damping = 3, .shearModulus = modulus}, {1.5f, 1.5f}, {2, 0});
    ParticlesDef slippery = jelly.def();
    slippery.collision.friction = 0;
    jelly.setDef(slippery);
    world.advance(5);
    // It keeps its area, so Young's modulus is four times that of shear.
    CHECK(0.75 - meanHeight(jelly) == Approx(10 * 1.5 * 1.5 / (3 * 4 * modulus)).epsilon(0.2));
    CHECK(rmsSpeed(jelly) < 0.01);
}

TEST_CASE("a bar of jelly rings with the period of its sound") {
    const float modulus = GENERATE(4.0f, 30.0f);
    World world = newWorld();
    const Particles bar = pour(world, {.damping = 0, .shearModulus = modulus}, {4, 0.8f}, {-2, 0});
    for (std::size_t i = 0; i < bar.size(); ++i) bar.setVelocity(i, {0.2f * std::sin(pi * bar.position(i).x / 4), 0});
    const float period =
        periodOf(world, [&] { return meanOf(bar, [](Vec2 at, Vec2 velocity) { return at.x * velocity.x; }); });
    CHECK(period == Approx(2 * 4 / std::sqrt(4 * modulus)).epsilon(0.15));
}

TEST_CASE("two jellies that are pressed together part again, each in its own shape") {
    World world = withTank(newWorld(), 8);
    const Particles jelly = pour(world, liquids::jelly(), {2, 1}, {3, 0});
    const std::size_t lower = jelly.size();
    jelly.fill(block({1, 1}, {3.5f, 3}));
    world.advance(10);
    float top = 0;
    float bottom = forever;
    for (std::size_t i = 0; i < jelly.size(); ++i) {
        const Vec2 at = jelly.position(i);
        if (i < lower && std::fabs(at.x - 4) < 0.3f) top = std::max(top, at.y);
        if (i >= lower) bottom = std::min(bottom, at.y);
    }
    CHECK(bottom > top - spacing);
    for (std::size_t i = lower; i < jelly.size(); ++i) jelly.setVelocity(i, {0, 8});
    world.advance(0.7);
    CHECK(countOf(jelly, [](Vec2 at) { return at.y < 1.3f; }) == lower);
    CHECK(length(jelly.position(lower) - jelly.position(jelly.size() - 1)) == Approx(0.95 * std::sqrt(2)).epsilon(0.1));
}

TEST_CASE("clay keeps a dent, and jelly does not") {
    const bool clay = GENERATE(false, true);
    CAPTURE(clay);
    World world = withTank(newWorld(), 8);
    const Particles slab = pour(world, clay ? liquids::clay() : liquids::jelly(), {4, 1}, {2, 0});
    const Body ball = world.addBody({.shape = Circle{0.4f}, .position = {4, 2.5f}, .material = {.density = 4}});
    world.advance(1.5);
    world.remove(ball);
    world.advance(8);
    const auto heightAt = [&](float x) {
        return static_cast<float>(slab.indicesIn(Box{0.3f, 4}, {x, 2}).size()) * spacing * spacing / 0.3f;
    };
    const float dent = heightAt(3) - heightAt(4);
    CHECK((clay ? dent > 0.15f : std::fabs(dent) < 0.15f));
    CHECK(heightAt(3) > 0.85f);
    CHECK(rmsSpeed(slab) < 0.02);
}

TEST_CASE("clay slumps until its weight is within its yield stress") {
    constexpr float yield = 1;
    World world = withTank(newWorld(), 12);
    const Particles clay = pour(world, {.viscosity = 0.3f, .yieldStress = yield}, {2, 1.5f});
    world.advance(20);
    // Nye's profile of an ice sheet: the height is sqrt(2 yield (front - x) / (density g)).
    CHECK(frontOf(clay) == Approx(std::pow(1.5 * 3 / std::sqrt(2 * yield / 10), 2.0 / 3)).epsilon(0.15));
    CHECK(rmsSpeed(clay) < 0.02);
}

TEST_CASE("wet sand that is poured heaps up at its angle of friction") {
    const float friction = GENERATE(0.35f, 0.6f);
    CAPTURE(friction);
    World world = withTank(newWorld(), 16);
    const Particles sand =
        pour(world, {.viscosity = 0.05f, .damping = 4, .yieldStress = 0.1f, .friction = friction}, {2, 3});
    world.advance(20);
    const auto heightAt = [&](float x) {
        return static_cast<float>(sand.indicesIn(Box{0.5f, 8}, {x, 4}).size()) * spacing * spacing / 0.5f;
    };
    CHECK(std::atan((heightAt(1.25f) - heightAt(3.25f)) / 2) == near(std::atan(friction), 0.1));
    CHECK(rmsSpeed(sand) < 0.02);
}

TEST_CASE("dry grains sink or float by their density") {
    const float density = GENERATE(0.05f, 0.6f, 2.5f);
    World world = withTank(newWorld(), 3);
    pour(world, {}, {3, 2});
    const Particles grains = world.addParticles(
        {.mass = density * pi * 0.04f * 0.04f, .radius = 0.04f, .collide = true, .collision = {.eachOther = true}});
    grains.fill(block({1, 0.16f}, {1, 1}));
    world.advance(10);
    CHECK(meanHeight(grains) == near(density < 1 ? 2 : 0.1, 0.15));
}
