#include "bench.hpp"
#include "support/heap.hpp"

#include <box2d/box2d.h>
#include <froth/world.hpp>

namespace bench {
namespace {

using namespace froth;

struct ClosestHit final : b2RayCastCallback {
    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& /*point*/, const b2Vec2& /*normal*/,
                        float fraction) override {
        return share = fraction;
    }
    float share = 1;
};

/// Rays of 60 m among 10,000 turned boxes, 3 m apart.
Result rays(Engine engine, BodyType type, double goal) {
    constexpr float way = 60;
    World world({.engine = engine, .threads = 1});
    const auto raw = std::make_unique<b2World>(b2Vec2{0, 0});
    Random random(5);
    for (int i = 0; i < 10'000; ++i) {
        const int row = i / 100;
        const Vec2 position = Vec2{static_cast<float>(i % 100), static_cast<float>(row)} * 3 + random.inDisc(0.5f);
        const float angle = random.uniform(-pi, pi);
        world.addBody({.shape = Box{1, 1}, .type = type, .position = position, .angle = angle});
        b2BodyDef def;
        def.type = type == BodyType::Static ? b2_staticBody : b2_dynamicBody;
        def.position = {position.x, position.y};
        def.angle = angle;
        b2PolygonShape box;
        box.SetAsBox(0.5f, 0.5f);
        raw->CreateBody(&def)->CreateFixture(&box, 1);
    }
    world.step();
    raw->Step(1.0f / 60, 8, 3);
    std::vector<std::pair<Vec2, Vec2>> ways;
    while (ways.size() < 2000) {
        const Vec2 from = Vec2{150, 150} + random.inDisc(140);
        if (!world.bodyUnderPoint(from)) ways.emplace_back(from, from + rotate({way, 0}, random.uniform(-pi, pi)));
    }
    std::vector<float> ours(ways.size());
    std::vector<float> theirs(ways.size());
    std::size_t allocations = 0;
    const Times times = race(
        [&] {
            const std::size_t before = heap::allocations();
            for (std::size_t i = 0; i < ways.size(); ++i)
                ours[i] = world.castRay(ways[i].first, ways[i].second).value_or(Hit{.distance = way}).distance;
            allocations += heap::allocations() - before;
        },
        [&] {
            for (std::size_t i = 0; i < ways.size(); ++i) {
                ClosestHit hit;
                raw->RayCast(&hit, {ways[i].first.x, ways[i].first.y}, {ways[i].second.x, ways[i].second.y});
                theirs[i] = hit.share * way;
            }
        });
    double farthest = 0;
    for (std::size_t i = 0; i < ways.size(); ++i) farthest = std::max<double>(farthest, std::fabs(ours[i] - theirs[i]));
    Result result = slowdown(times, goal, {"m from Box2D's hit, at the most", farthest, Figure::Bound::AtMost, 0.005});
    result.memory = {"allocations", static_cast<double>(allocations), Figure::Bound::AtMost, 0};
    return result;
}

/// `finds(world, x)` on a zigzag of 100,000 points, against one of 1,000. Both have a point each 0.1 m.
Result onLine(const std::function<bool(const World&, float)>& finds) {
    int missed = 0;
    const auto trial = [&](int points) {
        Polyline line;
        const int middle = points / 2;
        for (int i = 0; i < points; ++i)
            line.points.push_back({0.1f * static_cast<float>(i - middle), 0.02f * static_cast<float>(i % 2)});
        const auto world = std::make_shared<World>(WorldDef{.engine = Engine::Wide, .threads = 1});
        world->addBody({.shape = line, .type = BodyType::Static});
        return [&, world] {
            for (int i = 0; i < 200; ++i) missed += finds(*world, 0.43f * static_cast<float>(i - 100)) ? 0 : 1;
        };
    };
    const Times times = race(trial(100'000), trial(1000));
    return slowdown(times, 2, {"queries that miss the line", static_cast<double>(missed), Figure::Bound::AtMost, 0});
}

}  // namespace

std::vector<Case> queryCases() {
    return {
        {"query/rays", [] { return rays(Engine::Wide, BodyType::Static, 0.5); }},
        {"query/rays-at-dynamic-boxes", [] { return rays(Engine::Wide, BodyType::Dynamic, 0.5); }},
        {"query/rays-on-box2d", [] { return rays(Engine::Box2D, BodyType::Static, 1.5); }},
        {"query/ray-at-line",
         [] {
             return onLine([](const World& world, float x) { return world.castRay({x, 5}, {x + 2, -5}).has_value(); });
         }},
        {"query/shape-at-line",
         [] {
             return onLine([](const World& world, float x) {
                 return world.castShape(Circle{}, {x, 5}, {x + 2, -5}).has_value();
             });
         }},
        {"query/overlap-with-line", [] {
             return onLine([](const World& world, float x) { return !world.bodiesIn(Box{}, {x, 0}).empty(); });
         }}};
}

}  // namespace bench
