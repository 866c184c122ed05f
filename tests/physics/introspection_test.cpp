#include "support/test.hpp"

#include <fstream>
#include <map>

namespace {

Culprit culpritIn(World& world) {
    try {
        world.advance(30);
    } catch (const StepError& error) {
        return error.culprit;
    }
    return {.generator = "nothing failed"};
}

}  // namespace

TEST_CASE("a generator that is switched off keeps its places, and acts on nothing") {
    World world = newWorld();
    const auto gravity = world.addGlobalForceGenerator(Gravity{});
    const Body body = world.addBody({});
    const auto push = body.addForceGenerator([](Element& e) { e.addForce({e.mass(), 0}); });
    const Particles set = world.addParticles();
    set.spawn();
    CHECK(world.forceGenerators().size() == 2);
    CHECK(world.globalForceGenerators() == set.forceGenerators());

    world.setEnabled(gravity, false);
    world.advance(1);
    CHECK(nearlyEqual(body.velocity(), {1, 0}));
    CHECK(set.velocity(0) == Vec2{});
    world.setEnabled(gravity, true);
    world.setEnabled(push, false);
    world.advance(1);
    CHECK(nearlyEqual(body.velocity(), {1, -g}, 1e-4f));
    CHECK((!world.enabled(push) && body.forceGenerators().size() == 2));
    CHECK_ERROR(world.setEnabled(std::make_shared<Wind>(), false), "Wind", "not in this world");
}

TEST_CASE("a step's error says which generator drove which body off") {
    World world = newWorld();
    world.addGlobalForceGenerator(Gravity{});
    const Body body = world.addBody({.velocity = {1, 0}});
    SECTION("a field") {
        body.addForceGenerator(field("antifriction", [](const Sample& s) { return s.velocity * s.mass; }));
        CHECK(culpritIn(world).generator == "antifriction");
    }
    SECTION("any other") {
        const auto feedback = body.addForceGenerator([](Element& e) { e.addForce(e.velocity() * e.mass()); });
        CHECK(culpritIn(world).generator == feedback->name());
    }
    SECTION("not finite") {
        body.addForceGenerator(field("root", [](const Sample& s) { return Vec2{std::sqrt(1 - s.position.x), 0}; }));
        const Culprit culprit = culpritIn(world);
        CHECK((culprit.generator == "root" && culprit.body == body.id() && culprit.position->x > 1));
    }
}

TEST_CASE("frictions never reverse a motion, however they are limited or attached") {
    const float rate = GENERATE(1.0f, 1000.0f);
    World world = newWorld();
    world.addGlobalForceGenerator(Friction{rate});
    world.addGlobalForceGenerator(limited(Friction{rate}, {.region = Box{99, 99}}));
    world.addGlobalForceGenerator(limited(Friction{rate}, {.categories = 1}));
    const Body body = world.addBody({.velocity = {5, 0}, .angularVelocity = 5});
    const Particles set = world.addParticles({.lastingIds = true});
    set.spawn({.velocity = {5, 0}});
    set.addForceGenerator(set.idOf(0), Friction{rate});
    world.step();
    CHECK(body.velocity().x == near(5 * std::exp(-3 * rate * h), 1e-5));
    CHECK(body.angularVelocity() == near(5 * std::exp(-3 * rate * h), 1e-5));
    CHECK(set.velocity(0).x == near(5 * std::exp(-4 * rate * h), 1e-5));
    CHECK(body.velocity().x >= 0);
}

TEST_CASE("a behavior that a generator removes may still change the world as it leaves") {
    struct Parting : IBehavior {
        void update(World& /*world*/) override {}
        void removed(World& world) override { world.addParticles({.collide = true}).spawn({.position = {0, 1}}); }
    };
    World world = groundWorld();
    const auto parting = world.addBehavior(Parting{});
    world.addBody({}).addForceGenerator([&](Element& /*element*/) { world.remove(parting); });
    world.step();
    CHECK(world.behaviors().empty());
    CHECK(world.particleSets().at(0).position(0) == Vec2{0, 1});
}

TEST_CASE("particles die on their own step and keep their ids, in runs or one by one") {
    World world = newWorld();
    const Particles set = world.addParticles({.lastingIds = true, .recordEvents = true});
    Random random(3);
    std::map<ParticleId, std::pair<float, int>> alive;  // its x, and the step that it dies in
    float born = 0;
    for (int step = 0; step < 60; ++step) {
        for (int run = 0; run < 6; ++run) {
            const int steps = 1 + static_cast<int>(random.bits() % 20);
            for (std::uint32_t left = run < 4 ? 1 : random.bits() % 700; left > 0; --left) {
                set.spawn({.position = {++born, 0}, .life = static_cast<float>(steps) * h});
                alive[set.idOf(set.size() - 1)] = {born, step + steps - 1};
            }
        }
        world.step();
        REQUIRE(set.deaths().size() ==
                std::erase_if(alive, [&](const auto& entry) { return entry.second.second == step; }));
        REQUIRE(set.size() == alive.size());
        REQUIRE(std::ranges::all_of(alive, [&](const auto& entry) {
            return set.position(set.indexOf(entry.first).value()).x == entry.second.first;
        }));
    }
}

#ifndef FROTH_PHYSICS_ONLY
TEST_CASE("a font is read from its file, and a bad file is refused") {
    const Font font = Font::load(FROTH_FONT);
    CHECK(std::ranges::equal(textImage("Żółw", 40, font).pixels(), textImage("Żółw", 40).pixels()));
    const ScratchFolder folder;
    std::ofstream(folder.file("notes.ttf")) << "not a font";
    CHECK_ERROR(Font::load(folder.file("notes.ttf")), "notes.ttf", "TrueType");
    CHECK_ERROR(Font::load(folder.file("missing.ttf")), "missing.ttf", "No such file");
    CHECK_ERROR(Font::load(""), "cannot load the font");
}
#endif
