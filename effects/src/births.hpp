#pragma once

#include "effect_plan.hpp"

namespace froth::detail {

/// Where a kind is emitted from during one step: the emitter, a particle, or the place of a death or a hit.
struct Source {
    Pose from{};      ///< at the start of the step
    Pose to{};        ///< at its end
    Vec2 velocity{};  ///< besides that move
    Color color{};
    std::uint32_t seed = 0;
    double age = 0;          ///< s since its start
    double births = 0;       ///< by the rate alone, until now
    double until = forever;  ///< the age at which it is gone
};

/// How much of the step that begins at `age` lies within the kind's time for births, in s.
double secondsEmitting(const Kind& kind, double age, double seconds);

/// Gives birth to the particles of one kind, in one step.
class Births {
public:
    /// `born` counts them since the start, and `seed` changes with each birth.
    Births(const Kind& kind, Particles set, float scale, float timeStep, std::uint64_t& born, std::uint32_t& seed);

    /// Those that the kind's rate and bursts call for.
    void scheduled(const Source& source);
    /// `count` of them, the first `delay` s into the step and then one every `gap` s. With `point`, which is a seed,
    /// they share a place and a color.
    void add(const Source& source, double count, double delay, double gap, std::optional<std::uint32_t> point = {});

    [[nodiscard]] bool full() const { return room_ == 0; }

private:
    void make(const Source& source, std::span<SpawnDef> particles, float delay, float gap,
              std::optional<std::uint32_t> point);

    const Kind& kind_;
    Particles set_;
    float scale_;
    float timeStep_;
    std::uint64_t& born_;
    std::uint32_t& seed_;
    std::size_t room_;
};

}  // namespace froth::detail
