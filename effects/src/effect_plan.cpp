#include "effect_plan.hpp"

#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>

#include <array>
#include <numeric>

namespace froth::detail {
namespace {

struct ChildList {
    std::vector<EffectDef> EffectDef::*list;
    std::string_view name;
    Trigger trigger;
};

constexpr std::array childLists{ChildList{&EffectDef::kinds, "kinds", Trigger::Emitter},
                                ChildList{&EffectDef::whileAlive, "whileAlive", Trigger::WhileAlive},
                                ChildList{&EffectDef::onDeath, "onDeath", Trigger::OnDeath},
                                ChildList{&EffectDef::onHit, "onHit", Trigger::OnHit}};

void requireSmall(const EffectDef& def, int depth, std::size_t& count) {
    if (depth > limits::maxNesting) fail("EffectDef has effects nested more than ", limits::maxNesting, " deep");
    if (++count > EffectDef::maxKinds) fail("EffectDef holds more than ", EffectDef::maxKinds, " effects");
    for (const ChildList& children : childLists) {
        for (const EffectDef& inner : def.*children.list) requireSmall(inner, depth + 1, count);
    }
}

AreaSampler areaOf(const EffectDef& def, const std::string& path) {
    try {
        return AreaSampler(def.area);
    } catch (const Error& error) {
        fail(path, ".area: ", error.what());
    }
}

void schedule(Kind& kind, const std::string& path) {
    const EffectDef& def = kind.def;
    kind.rate = def.rate;
    kind.bursts = def.bursts;
    if (def.alive > 0) {
        if (def.rate > 0) fail(path, " has both a rate and a number alive: set one of them to 0");
        if (def.life.max == 0) fail(path, ".life is 0, so no rate can keep ", def.alive, " alive");
        if (def.life.max == forever) kind.bursts.push_back({.count = static_cast<float>(def.alive)});
        kind.rate = def.alive / static_cast<double>(def.life.mean());
    }
    kind.duration = def.duration;
    if (kind.trigger == Trigger::Emitter) {
        kind.total = static_cast<std::uint64_t>(def.total);
    } else if (def.total > 0) {
        // It counts for each particle that sets it off, and those keep no count, so it becomes a span of time.
        if (kind.rate > 0) kind.duration = std::min(kind.duration, def.total / kind.rate);
        const auto most = static_cast<float>(def.total);
        for (Burst& burst : kind.bursts)
            burst.count = {std::min(burst.count.min, most), std::min(burst.count.max, most)};
    }
    double last = kind.rate > 0 ? forever : 0;
    for (const Burst& burst : kind.bursts)
        last = std::max(last, burst.times == 0 ? forever : burst.time + (burst.times - 1.0) * burst.interval);
    kind.end = def.delay + std::min(last, kind.duration);
    if (kind.end == forever && (kind.trigger == Trigger::OnDeath || kind.trigger == Trigger::OnHit))
        fail(path, " would emit for ever from each particle: give it a duration, or only bursts that end");
}

struct Placement {
    Trigger trigger = Trigger::Emitter;
    std::size_t parent = 0;
    Pose pose{};
    float scale = 1;
};

void layOut(EffectDef& def, const Placement& place, const std::string& path, std::vector<Kind>& kinds) {
    const Pose pose{place.pose.toWorld(def.offset * place.scale), place.pose.angle + def.tilt};
    const float scale = place.scale * def.scale;
    require(path + ".scale, with those around it,", scale, {1e-3f, 1e3f});
    require(path + ".offset, scaled,", pose.position, {-limits::maxPosition, limits::maxPosition, "m"});
    require(path + ".speed, scaled,", std::max(def.speed.max, -def.speed.min) * scale, {0, limits::maxSpeed, "m/s"});
    require(path + ".radius, scaled,", def.radius.max * scale, {0, limits::maxSize / 2, "m"});
    if (def.liquid) {
        checkParameters(path + ".liquid", [&](Parameters& list) { def.liquid->parameters(list); });
        if (def.collision.eachOther) fail(path, ".collision.eachOther is for dry grains, not for a liquid");
    }
    if (!def.collide && !def.liquid && (def.collision.eachOther || !def.onHit.empty()))
        fail(path, def.onHit.empty() ? ".collision.eachOther" : ".onHit",
             " does nothing without collide: set that too");
    try {
        for (AnyGenerator& force : def.forces) checkParameters(force.get());
    } catch (const Error& error) {
        fail(path, ".forces: ", error.what());
    }
    const std::size_t index = kinds.size();
    kinds.push_back({def, place.trigger, place.parent, pose, scale, areaOf(def, path)});
    kinds.back().name = def.name.empty() && index > 0 ? kinds.front().name + path.substr(path.find('.')) : def.name;
    schedule(kinds.back(), path);
    for (const ChildList& children : childLists) {
        const Placement inside = children.trigger == Trigger::Emitter
                                     ? Placement{place.trigger, place.parent, pose, scale}
                                     : Placement{children.trigger, index, {}, scale};
        for (std::size_t i = 0; EffectDef & inner : def.*children.list)
            layOut(inner, inside, join(path, ".", children.name, "[", i++, "]"), kinds);
    }
}

/// A warm start holds up one step, so it is refused if it would take minutes.
void requireBriefWarmStart(const EffectPlan& plan) {
    constexpr double mostBirths = 2e7;
    const double seconds = plan.effect.warmStart;
    std::vector<double> births;
    for (const Kind& kind : plan.kinds) {
        const double parentLife = plan.kinds[kind.parent].def.life.max;
        const double span = std::min({seconds, kind.end, kind.trigger == Trigger::WhileAlive ? parentLife : seconds});
        double each = kind.rate * span;
        for (const Burst& burst : kind.bursts)
            each +=
                burst.count.max * std::min<double>(burst.times == 0 ? 1e18 : burst.times, 1 + span / burst.interval);
        each *= kind.trigger == Trigger::Emitter ? 1 : births[kind.parent];
        // A set that is full drops births, and has room again only as fast as its particles die.
        const double room = kind.def.capacity * (1 + seconds / std::max<double>(kind.def.life.mean(), 1e-3));
        births.push_back(std::min({each, room, kind.total > 0 ? static_cast<double>(kind.total) : room}));
    }
    const double total = std::accumulate(births.begin(), births.end(), 0.0);
    if (seconds > 0 && total > mostBirths)
        fail("EffectDef.warmStart of ", seconds, " s would take about ", total, " births, but may take at most ",
             mostBirths);
}

}  // namespace

ParticlesDef Kind::particlesDef(float timeStep) const {
    return {.capacity = static_cast<std::size_t>(def.capacity),
            .mass = def.mass.mean(),
            .radius = def.radius.mean(),
            .look = def.look,
            .name = name,
            .collide = def.collide,
            .globalForces = def.globalForces,
            .collision = def.collision,
            .category = def.category,
            .maxSpeed = std::min(def.maxSpeed, def.maxMove / timeStep),
            .recordEvents = def.collide || def.liquid || !def.onDeath.empty(),
            .liquid = def.liquid};
}

EffectPlan::EffectPlan(EffectDef source) : effect(std::move(source)) {
    std::size_t count = 0;
    requireSmall(effect, 0, count);
    checkParameters("EffectDef", [this](Parameters& list) { effect.parameters(list); });
    layOut(effect, {}, "EffectDef", kinds);
    requireBriefWarmStart(*this);
}

}  // namespace froth::detail
