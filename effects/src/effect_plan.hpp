#pragma once

#include <froth/pose.hpp>
#include "area_sampler.hpp"

namespace froth::detail {

/// What sets a kind of particle off.
enum class Trigger : std::uint8_t { Emitter, WhileAlive, OnDeath, OnHit };

/// One definition of an effect, with all that follows from it.
struct Kind {
    const EffectDef& def;
    Trigger trigger = Trigger::Emitter;
    std::size_t parent = 0;  ///< the kind whose particles set it off
    Pose pose{};             ///< from the emitter, or from that particle
    float scale = 1;
    AreaSampler area;
    double rate = 0;
    std::vector<Burst> bursts{};
    double duration = forever;  ///< s of births, after the delay
    std::uint64_t total = 0;    ///< of births from the emitter; 0 is no limit
    std::string name{};
    double end = 0;  ///< s from its start, after which there is no birth

    [[nodiscard]] ParticlesDef particlesDef(float timeStep) const;
};

/// A checked effect, with its nested definitions laid out in a row. It never changes, so forks share it.
struct EffectPlan {
    /// Throws if the effect is not allowed.
    explicit EffectPlan(EffectDef source);
    EffectPlan(const EffectPlan&) = delete;
    EffectPlan& operator=(const EffectPlan&) = delete;
    ~EffectPlan() = default;

    EffectDef effect;
    std::vector<Kind> kinds;  ///< each after its parent
};

}  // namespace froth::detail
