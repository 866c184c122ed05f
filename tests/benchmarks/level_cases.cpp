// A game's world: mostly scenery and sleepers.

#include "bench.hpp"
#include "rigid_scenes.hpp"

#include <froth/bitmap_canvas.hpp>
#include <froth/gravity.hpp>
#include <froth/look_ahead.hpp>
#include <froth/sprite_renderer.hpp>

#include <algorithm>

namespace bench {
namespace {

using namespace froth;

/// Floors of 400 tiles, with 100 balls that bounce on the top one.
RigidScene tiles(int count) {
    RigidScene scene;
    for (int i = 0; i < count; ++i) {
        const int floor = i / 400;
        scene.bodies.push_back({.shape = Box{1, 1},
                                .type = BodyType::Static,
                                .position = {static_cast<float>(i % 400), -0.5f - 8 * static_cast<float>(floor)}});
    }
    for (int i = 0; i < 100; ++i) {
        const Vec2 position{50 + 3.01f * static_cast<float>(i), 1 + 0.04f * static_cast<float>(i)};
        scene.bodies.push_back({.shape = Circle{0.3f}, .position = position, .material = {.restitution = 1}});
    }
    return scene;
}

Figure fallen(const std::vector<Pose>& poses) {
    const auto count =
        std::count_if(poses.end() - 100, poses.end(), [](const Pose& pose) { return !(pose.position.y > 0); });
    return {"balls below their floor", static_cast<double>(count), Figure::Bound::AtMost, 0};
}

/// `work(world, a ball)` on 80,000 tiles, against the same on 800.
Result onTiles(double goal, const std::function<void(World&, BodyId)>& work) {
    World large = worldOf(tiles(80'000), Engine::Wide, 1);
    World small = worldOf(tiles(800), Engine::Wide, 1);
    large.advance(2);
    small.advance(2);
    const Times times = race([&, ball = large.bodies().back().id()] { work(large, ball); },
                             [&, ball = small.bodies().back().id()] { work(small, ball); }, {.calls = 20});
    std::vector<Pose> poses;
    for (const Body& body : large.bodies()) poses.push_back(body.pose());
    return slowdown(times, goal, fallen(poses));
}

Result drawing() {
    BitmapCanvas canvas({320, 180});
    canvas.setCamera({.center = {100, 2}});
    return onTiles(3, [&](World& world, BodyId /*ball*/) { SpriteRenderer().render(world, canvas); });
}

Result tilesOnBox2d() {
    const RigidScene scene = tiles(80'000);
    const auto ours = inFroth(scene, Engine::Box2D, 1);
    const auto raw = inRawBox2d(scene);
    const Times times = race([&] { ours->step(); }, [&] { raw->step(); });
    return slowdown(times, 1.2, fallen(ours->poses()));
}

/// A hundred pyramids of 105 that sleep, and one ball that does not.
Result sleepers() {
    World asleep({.engine = Engine::Wide, .threads = 1});
    asleep.addGlobalForceGenerator(Gravity{{0, -10}});
    for (const BodyDef& def : repeated(pyramid(14), 100).bodies) asleep.addBody(def);
    asleep.addBody({.position = {30, 3}, .material = {.restitution = 1}});
    asleep.advance(5);
    World awake = worldOf(pyramid(14), Engine::Wide, 1);
    awake.advance(5);
    const Times times = race([&] { asleep.step(); }, [&] { awake.step(); }, {.calls = 50});
    const auto count = std::ranges::count_if(asleep.bodies(), &ConstBody::awake);
    return slowdown(times, 1, {"bodies awake", static_cast<double>(count), Figure::Bound::AtMost, 1});
}

}  // namespace

std::vector<Case> levelCases() {
    return {
        {"level/step", [] { return onTiles(1.5, [](World& world, BodyId /*ball*/) { world.step(); }); }},
        {"level/snapshot",
         [] { return onTiles(3, [](World& world, BodyId /*ball*/) { static_cast<void>(world.snapshot()); }); }},
        {"level/snapshot-and-step",
         [] {
             return onTiles(3, [](World& world, BodyId /*ball*/) {
                 const Snapshot kept = world.snapshot();
                 world.step();
             });
         }},
        {"level/fork",
         [] { return onTiles(3, [](World& world, BodyId /*ball*/) { static_cast<void>(world.fork()); }); }},
        {"level/predict-path",
         [] { return onTiles(3, [](World& world, BodyId ball) { static_cast<void>(predictPath(world, ball, 1)); }); }},
        {"level/drawing", drawing},
        {"level/step-on-box2d", tilesOnBox2d},
        {"level/sleepers", sleepers}};
}

}  // namespace bench
