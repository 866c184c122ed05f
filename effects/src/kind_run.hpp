#pragma once

#include <froth/world.hpp>
#include "births.hpp"

namespace froth::detail {

/// One kind of an effect while it runs: its set, and how far its births have come.
class KindRun {
public:
    /// Makes its set.
    KindRun(World& world, std::shared_ptr<const Kind> kind);

    [[nodiscard]] const Particles& set() const { return set_; }
    [[nodiscard]] const Kind& kind() const { return *kind_; }
    [[nodiscard]] bool runs(const Kind& kind) const { return kind_.get() == &kind; }

    /// Takes on another definition. If its look is not allowed, nothing changes.
    void change(std::shared_ptr<const Kind> kind, float timeStep);
    void restart();
    void clear();
    void forked(World& fork);

    /// One step of a kind that the emitter sets off.
    void emit(const Pose& from, const Pose& to, float scale, float timeStep);
    /// One step of a kind that particles set off.
    void emit(const ConstParticles& parents, float angle, float scale, float timeStep);
    void burst(int count, const Pose& pose, float scale, float timeStep);

    /// For a kind that the emitter sets off.
    [[nodiscard]] bool hasBirthsToCome() const;
    /// For a kind that particles set off: whether one that has died or hit is yet to emit.
    [[nodiscard]] bool isWaiting(const ConstParticles& parents) const;

private:
    void addForces();
    [[nodiscard]] std::span<const ParticleEvent> eventsOf(const ConstParticles& parents) const;
    /// Emits from the source, and moves it on by a step.
    void run(Births& births, Source& source, float timeStep) const;

    std::shared_ptr<const Kind> kind_;
    Particles set_;
    std::vector<std::shared_ptr<IForceGenerator>> forces_;
    Source emitter_;
    std::vector<Source> events_;
    std::uint64_t born_ = 0;
    std::uint32_t seed_;
};

}  // namespace froth::detail
