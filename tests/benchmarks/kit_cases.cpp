#include "bench.hpp"
#include "rigid_scenes.hpp"

#include <froth/booleans.hpp>
#include <froth/character.hpp>
#include <froth/cutting.hpp>
#include <froth/gravity.hpp>

#include <algorithm>
#include <array>

namespace bench {
namespace {

using namespace froth;

constexpr WorldDef oneThread{.engine = Engine::Wide, .threads = 1};

/// 200 characters that run along a floor, against as many boxes that slide along it.
Result characters() {
    std::array<World, 2> worlds{World(oneThread), World(oneThread)};
    std::vector<std::shared_ptr<CharacterController>> runners;
    for (World& world : worlds) {
        world.addGlobalForceGenerator(Gravity{});
        world.addBody({.shape = Box{4000, 2}, .type = BodyType::Static, .position = {0, -1}});
    }
    for (int i = 0; i < 200; ++i) {
        const float x = 3 * static_cast<float>(i) - 600;
        runners.emplace_back(addCharacter(worlds[0], {.position = {x, 0}}))->move(1);
        worlds[1].addBody(
            {.shape = Box{0.8f, 1.8f}, .position = {x, 0.9f}, .velocity = {6, 0}, .material = {.friction = 0}});
    }
    const Times times = race([&] { worlds[0].step(); }, [&] { worlds[1].step(); }, {.calls = 40});
    const auto airborne = std::ranges::count(runners, false, &CharacterController::grounded);
    return slowdown(times, 3, {"in the air", static_cast<double>(airborne), Figure::Bound::AtMost, 0});
}

/// Craters 1,000 to 1,020 in the top of some ground, against 10 to 30.
Result craters() {
    int misses = 0;
    const auto digger = [&](int dug) {
        const auto world = std::make_shared<World>(oneThread);
        const Body ground = world->addBody({.shape = Box{200, 60}, .type = BodyType::Static, .position = {0, -30}});
        auto dig = [&misses, world, ground, random = Random(4)]() mutable {
            const float x = random.uniform(-95, 95);
            const Vec2 at = world->castRay({x, 1}, {x, -60}).value_or(Hit{}).point;
            carve(*world, ground, Circle{1}, at);
            world->step();
            misses += world->bodyUnderPoint(at - Vec2{0, 0.5f}) ? 1 : 0;
        };
        for (int i = 1; i < dug; ++i) dig();
        return dig;
    };
    const Times times = race(digger(1000), digger(10), {.calls = 1});
    return slowdown(times, 2,
                    {"craters that left ground behind", static_cast<double>(misses), Figure::Bound::AtMost, 0});
}

Result shattering() {
    World world(oneThread);
    World heap = worldOf(pyramid(100), Engine::Wide, 1);
    heap.advance(2);
    double worst = 0;
    const Times times = race(
        [&] {
            double area = 0;
            for (const Body& shard :
                 shatter(world, world.addBody({.shape = Box{4, 4}}), {.point = Vec2{}, .pieces = 100})) {
                area += shard.mass();
                world.remove(shard);
            }
            worst = std::max(worst, std::fabs(area / 16 - 1));
        },
        [&] { heap.step(); });
    return slowdown(times, 1, {"share of the area lost", worst, Figure::Bound::AtMost, 1e-3});
}

}  // namespace

std::vector<Case> kitCases() {
    return {{"kit/characters", characters}, {"kit/craters", craters}, {"kit/shatter", shattering}};
}

}  // namespace bench
