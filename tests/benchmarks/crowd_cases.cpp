// Many springs, many grains, many sets.

#include "bench.hpp"
#include "rigid_scenes.hpp"
#include "support/heap.hpp"

#include <froth/builders.hpp>
#include <froth/gravity.hpp>
#include <froth/mutual_gravitation.hpp>

#include <algorithm>

namespace bench {
namespace {

using namespace froth;

Result cloth() {
    World world({.engine = Engine::Wide, .threads = 1});
    world.addGlobalForceGenerator(Gravity{});
    const ClothDef def{.columns = 100, .rows = 100, .pinEvery = 1};
    const Particles knots = addCloth(world, def);
    World baseline = worldOf(pyramid(100), Engine::Wide, 1);
    world.advance(5);
    baseline.advance(5);
    std::size_t allocations = 0;
    const Times times = race(
        [&] {
            const std::size_t before = heap::allocations();
            world.step();
            allocations += heap::allocations() - before;
        },
        [&] { baseline.step(); });
    double length = 0;
    for (int step = 0; step < 300; ++step) {
        world.step();
        length += knots.bounds().size().y / 300;
    }
    const double hooke = 99 * def.spacing + 99 * 100 / 2.0 * def.mass * 9.81 / def.stiffness;
    Result result = slowdown(
        times, 1.5,
        {"% off the length that Hooke's law gives", 100 * std::abs(length / hooke - 1), Figure::Bound::AtMost, 5});
    result.memory = {"allocations", static_cast<double>(allocations), Figure::Bound::AtMost, 0};
    return result;
}

/// Each set has 20 particles in a closed box, with a ball.
Result collidingSets() {
    return tenTimes([](int scale) {
        const auto world = std::make_shared<World>(WorldDef{.engine = Engine::Wide, .threads = 1});
        std::vector<std::pair<Particles, Bounds>> rooms;
        for (int i = 0; i < 100 * scale; ++i) {
            const int row = i / 30;
            const Vec2 center = Vec2{static_cast<float>(i % 30), static_cast<float>(row)} * 6;
            const Material bouncy{.friction = 0, .restitution = 1};
            world->addBody({.shape = Polyline{{{-2, -2}, {2, -2}, {2, 2}, {-2, 2}, {-2, -2}}},
                            .type = BodyType::Static,
                            .position = center,
                            .material = bouncy});
            world->addBody(
                {.shape = Circle{0.3f}, .position = center + Vec2{1.5f, 0}, .velocity = {1, 2}, .material = bouncy});
            const Particles set = world->addParticles({.collide = true});
            for (int k = 0; k < 20; ++k)
                set.spawn({.position = center + world->random().inDisc(1), .velocity = world->random().inDisc(3)});
            rooms.emplace_back(set, Bounds{center, center}.grown(2.01f));
        }
        world->advance(1);
        return Trial{[world] { world->step(); },
                     [world, rooms] {
                         const auto leaks = [](const auto& room) {
                             return !room.second.contains(room.first.bounds().min) ||
                                    !room.second.contains(room.first.bounds().max);
                         };
                         return Figure{"rooms that leak", static_cast<double>(std::ranges::count_if(rooms, leaks)),
                                       Figure::Bound::AtMost, 0};
                     }};
    });
}

Result smallSets() {
    const std::size_t before = heap::bytesInUse();
    World world({.engine = Engine::Wide, .threads = 1});
    world.addGlobalForceGenerator(Gravity{});
    for (int i = 0; i < 10'000; ++i) {
        const Particles set = world.addParticles();
        for (int k = 0; k < 10; ++k) set.spawn({.position = {static_cast<float>(i), static_cast<float>(k)}});
    }
    world.step();
    const Snapshot snapshot = world.snapshot();
    const auto bytes = static_cast<double>(heap::bytesInUse() - before);
    const std::uint64_t hash = world.stateHash();
    world.step();
    world.restore(snapshot);
    return {std::nullopt,
            {"MB for 10,000 sets of 10, with a snapshot", bytes / 1e6, Figure::Bound::AtMost, 60},
            {"restores that differ", hash == world.stateHash() ? 0.0 : 1, Figure::Bound::AtMost, 0}};
}

/// Two threads against one.
Result onTwoThreads(const std::function<void(World&)>& build, double goal, Rounds rounds) {
    World two({.engine = Engine::Wide, .threads = 2});
    World one({.engine = Engine::Wide, .threads = 1});
    build(two);
    build(one);
    const Times times = race([&] { two.step(); }, [&] { one.step(); }, rounds);
    return speedup(times, goal,
                   {"hashes that differ", two.stateHash() == one.stateHash() ? 0.0 : 1, Figure::Bound::AtMost, 0});
}

void addGrains(World& world) {
    world.addGlobalForceGenerator(Gravity{});
    world.addBody({.shape = Polyline{{{0, 30}, {0, 0}, {33, 0}, {33, 30}}}, .type = BodyType::Static});
    const Particles sand =
        world.addParticles({.capacity = 30'000, .radius = 0.05f, .collide = true, .collision = {.eachOther = true}});
    for (int i = 0; i < 30'000; ++i) {
        const int row = i / 300;
        sand.spawn({.position = Vec2{static_cast<float>(i % 300) + 1, static_cast<float>(row) + 1} * 0.109f +
                                world.random().inDisc(0.004f)});
    }
    world.advance(2);
}

void addStars(World& world) {
    world.addGlobalForceGenerator(MutualGravitation{});
    const Particles stars = world.addParticles({.capacity = 20'000});
    for (int i = 0; i < 20'000; ++i) stars.spawn({.position = world.random().inDisc(100)});
}

}  // namespace

std::vector<Case> crowdCases() {
    return {{"crowd/cloth", cloth},
            {"crowd/colliding-sets", collidingSets},
            {"crowd/small-sets", smallSets},
            {"crowd/grains-2-threads", [] { return onTwoThreads(addGrains, 1.6, {}); }},
            {"crowd/gravitation-2-threads", [] { return onTwoThreads(addStars, 1.6, {.calls = 2}); }}};
}

}  // namespace bench
