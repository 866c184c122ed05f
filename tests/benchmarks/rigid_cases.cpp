#include <froth/gravity.hpp>
#include <froth/world.hpp>
#include "bench.hpp"

#include <box2d/box2d.h>

#include <algorithm>

namespace bench {
namespace {

using namespace froth;

constexpr int steps = 600;
using Scene = std::vector<BodyDef>;

Scene pyramid(int base) {
    Scene scene{{.shape = Box{400, 2}, .type = BodyType::Static, .position = {0, -1}}};
    for (int row = 0; row < base; ++row) {
        for (int column = 0; column < base - row; ++column) {
            const float x = static_cast<float>(column) - static_cast<float>(base - row - 1) / 2;
            scene.push_back({.shape = Box{1, 1}, .position = {x, 0.5f + static_cast<float>(row)}});
        }
    }
    return scene;
}

Scene pile() {
    Scene scene{{.shape = Box{54, 2}, .type = BodyType::Static, .position = {0, -1}},
                {.shape = Box{2, 100}, .type = BodyType::Static, .position = {-26, 50}},
                {.shape = Box{2, 100}, .type = BodyType::Static, .position = {26, 50}}};
    for (int i = 0; i < 5000; ++i) {
        const int row = i / 80;
        // Every other row is shifted, or the columns would land and stand like pillars.
        const Vec2 place{(static_cast<float>(i % 80) - 39.5f) * 0.6f + (row % 2 == 0 ? -0.1f : 0.1f),
                         0.5f + 0.6f * static_cast<float>(row)};
        scene.push_back({.shape = i % 2 == 0 ? Shape{Circle{0.25f}} : Shape{Box{0.5f, 0.5f}}, .position = place});
    }
    return scene;
}

std::unique_ptr<b2World> rawWorld(const Scene& scene) {
    auto world = std::make_unique<b2World>(b2Vec2{0, -10});
    world->SetAllowSleeping(false);
    for (const BodyDef& def : scene) {
        b2BodyDef body;
        body.type = def.type == BodyType::Static ? b2_staticBody : b2_dynamicBody;
        body.position = {def.position.x, def.position.y};
        b2CircleShape circle;
        b2PolygonShape polygon;
        b2FixtureDef fixture;
        if (const Box* box = std::get_if<Box>(&def.shape)) {
            polygon.SetAsBox(box->width / 2, box->height / 2);
            fixture.shape = &polygon;
        } else {
            circle.m_radius = std::get<Circle>(def.shape).radius;
            fixture.shape = &circle;
        }
        fixture.density = 1;
        fixture.friction = 0.6f;
        world->CreateBody(&body)->CreateFixture(&fixture);
    }
    return world;
}

/// Runs the scene on both sides. A scene's cost changes as it goes, so a round is the whole run, in turns of ten steps.
/// `judge` looks after each turn, and its last word counts.
template <class Judge>
Result overhead(const Scene& scene, int rounds, const Judge& judge) {
    std::vector<Times> runs;
    Figure accuracy;
    for (int round = 0; round < rounds; ++round) {
        World world({.threads = 1, .allowSleep = false});
        world.addGlobalForceGenerator(Gravity{{0, -10}});
        for (const BodyDef& def : scene) world.addBody(def);
        const auto raw = rawWorld(scene);
        Times& mean = runs.emplace_back();
        for (int done = 0; done < steps; done += 10) {
            const Times turn =
                race([&] { world.step(); }, [&] { raw->Step(1.0f / 60, 8, 3); }, {.count = 1, .calls = 10});
            mean = {mean.froth + turn.froth * 10 / steps, mean.baseline + turn.baseline * 10 / steps};
            accuracy = judge(world, *raw);
        }
    }
    std::ranges::sort(runs, {}, [](const Times& times) { return times.froth / times.baseline; });
    return slowdown(runs[runs.size() / 2], 1.1, accuracy);
}

Figure topBoxDrift(const World& world, const Scene& scene, double allowed) {
    return {"m from its start, the top box", length(world.bodies().back().position() - scene.back().position),
            Figure::Bound::AtMost, allowed};
}

Result smallPyramidOverhead() {
    const Scene scene = pyramid(20);
    return overhead(scene, 9, [&](const World& world, b2World& /*raw*/) { return topBoxDrift(world, scene, 0.05); });
}

/// On Box2D a pyramid this tall never stops swaying, so the bound is the farthest that the baseline's own top box gets.
Result pyramidOverhead() {
    const Scene scene = pyramid(100);
    float rawDrift = 0;
    return overhead(scene, 1, [&](const World& world, b2World& raw) {
        const b2Vec2 top = raw.GetBodyList()->GetPosition();
        rawDrift = std::max(rawDrift, length(Vec2{top.x, top.y} - scene.back().position));
        return topBoxDrift(world, scene, rawDrift);
    });
}

Result pileOverhead() {
    return overhead(pile(), 1, [](const World& world, b2World& raw) {
        double height = 0;
        double rawHeight = 0;
        for (const ConstBody& body : world.bodies()) {
            if (body.type() == BodyType::Static) continue;
            const bool inBin = Bounds{{-25, 0}, {25, 100}}.contains(body.position());
            height += inBin ? body.position().y : forever;
        }
        for (const b2Body* body = raw.GetBodyList(); body != nullptr; body = body->GetNext()) {
            if (body->GetType() == b2_dynamicBody) rawHeight += body->GetPosition().y;
        }
        return Figure{"% off Box2D's mean height, with none outside the bin", 100 * std::abs(height / rawHeight - 1),
                      Figure::Bound::AtMost, 5};
    });
}

}  // namespace

std::vector<Case> rigidCases() {
    return {{"box2d/small-pyramid", smallPyramidOverhead},
            {"box2d/pyramid", pyramidOverhead},
            {"box2d/pile", pileOverhead}};
}

}  // namespace bench
