// Liquids. LiquidFun is not packaged. Its dam takes 0.36 of a step of raw Box2D's pyramid, which stands in for it.

#include "bench.hpp"
#include "rigid_scenes.hpp"
#include "support/heap.hpp"
#include "support/tanks.hpp"

#include <froth/bitmap_canvas.hpp>
#include <froth/sprite_renderer.hpp>

namespace bench {
namespace {

using namespace froth;
using namespace tanks;

constexpr int stepsInRound = 20;

struct Dam {
    /// Tanks lie a kilometer apart. The water is 10 m high.
    Dam(float width, float tankWidth, int threads, int copies = 1)
        : world({.engine = Engine::Wide, .threads = threads}),
          water(world.addParticles({.liquid = undamped})),
          tank{{0, 0}, {tankWidth, 15}} {
        world.addGlobalForceGenerator(Gravity{{0, -10}});
        for (int copy = 0; copy < copies; ++copy) {
            addTank(world, tankWidth, {1000 * static_cast<float>(copy), 0});
            water.fill(block({width, 10}, {1000 * static_cast<float>(copy), 0}));
        }
    }

    [[nodiscard]] Figure leaks() const {
        const std::size_t outside = countOf(water, [this](Vec2 at) {
            return !tank.contains({at.x > 900 ? at.x - 1000 : at.x, at.y});
        });
        return {"particles outside the tank", static_cast<double>(outside), Figure::Bound::AtMost, 0};
    }

    World world;
    Particles water;
    Bounds tank;
};

Dam usualDam() { return {5, 20, 1}; }

Result dam() {
    Dam dam = usualDam();
    const std::unique_ptr<IContender> baseline = inRawBox2d(pyramid(100));
    const Times times = race([&] { dam.world.step(); }, [&] { baseline->step(); }, {600 / stepsInRound, stepsInRound});
    return speedup(times, 14, dam.leaks());
}

Result big() {
    Dam big(25, 50, 2);
    Dam baseline = usualDam();
    const Times times =
        race([&] { big.world.step(); }, [&] { baseline.world.step(); }, {240 / stepsInRound, stepsInRound});
    return slowdown(times, 4, big.leaks());
}

Result drops() {
    World world({.engine = Engine::Wide, .threads = 1});
    const Particles drops = world.addParticles({.liquid = undamped});
    Random random(1);
    for (int i = 0; i < 20'000; ++i) drops.spawn({.position = random.inDisc(100), .velocity = random.inDisc(3)});
    const auto meanVelocity = [&] { return meanOf(drops, [](Vec2 /*at*/, Vec2 velocity) { return velocity.x; }); };
    const double before = meanVelocity();
    Dam baseline = usualDam();
    const Times times = race([&] { world.step(); }, [&] { baseline.world.step(); }, {600 / stepsInRound, stepsInRound});
    return slowdown(
        times, 1,
        {"m/s of change in their mean velocity", std::abs(meanVelocity() - before), Figure::Bound::AtMost, 1e-4});
}

/// Each dam is timed over the same steps of its fall.
Trial trialOf(float width, float tankWidth, int copies) {
    const auto dam = std::make_shared<Dam>(width, tankWidth, 1, copies);
    return {[dam] { dam->world.step(); }, [dam] { return dam->leaks(); }};
}

Result twoDams() {
    const auto weighed = [](int copies) {
        const std::size_t before = heap::bytesInUse();
        Trial trial = trialOf(5, 20, copies);
        for (int step = 0; step < 120; ++step) trial.work();
        return std::pair(trial, static_cast<double>(heap::bytesInUse() - before));
    };
    const auto [one, oneBytes] = weighed(1);
    const auto [two, twoBytes] = weighed(2);
    const Times times = race(two.work, one.work, {480 / stepsInRound, stepsInRound});
    Result result = slowdown(times, 2.3, two.accuracy());
    result.memory = {"times the memory", twoBytes / oneBytes, Figure::Bound::AtMost, 2.3};
    return result;
}

Result drawing(float foaming) {
    Dam dam = usualDam();
    ParticlesDef def = dam.water.def();
    def.liquid->foaming = foaming;
    dam.water.setDef(def);
    BitmapCanvas canvas({1280, 720}, {.center = {10, 5.6f}, .size = {20, 11.25f}});
    const Times times =
        race([&] { drawParticles(dam.water, canvas); }, [&] { dam.world.step(); }, {600 / stepsInRound, stepsInRound});
    canvas.clear(Color::black);
    drawParticles(dam.water, canvas);
    const Image picture = canvas.image();
    const auto lit =
        static_cast<double>(std::ranges::count_if(picture.pixels(), [](Pixel pixel) { return pixel.b > 90; }));
    return slowdown(times, 2,
                    {"% off the water's area", 100 * std::abs(lit / (50 * 64 * 64) - 1), Figure::Bound::AtMost, 5});
}

}  // namespace

std::vector<Case> liquidCases() {
    return {
        {"liquid/dam", dam},
        {"liquid/big", big},
        {"liquid/drops", drops},
        {"liquid/two-dams", twoDams},
        {"liquid/surface", [] { return drawing(0); }},
        {"liquid/surface-and-foam", [] { return drawing(1); }},
        {"ten-times/dam", [] {
             return tenTimes(
                 [](int scale) { return trialOf(5 * static_cast<float>(scale), 20 * static_cast<float>(scale), 1); },
                 {12, 10});
         }}};
}

}  // namespace bench
