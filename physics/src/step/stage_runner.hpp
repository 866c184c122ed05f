#pragma once

#include "world/world_state.hpp"

#include <chrono>

namespace froth::detail {

struct Stage {
    void (*run)(WorldState& state, const Moment& now);
    float StepProfile::*timedAs;
    /// What a recording calls the changes that it makes to velocities and loads. The other stages make none, or enter
    /// their own in the ledger.
    std::optional<ForceSource> recordedAs{};
};

/// Runs the stages of one step. It times each, and records their forces if that was asked for.
class StageRunner {
public:
    explicit StageRunner(WorldState& state);

    void run(std::span<const Stage> stages, const Moment& now);
    /// Gives the world the profile and the record.
    void finish();

private:
    /// Books the time so far, and counts what follows toward `part`.
    void switchTimer(float StepProfile::*part);

    WorldState& state_;
    StepProfile profile_;
    float StepProfile::*timed_ = &StepProfile::behaviors;
    std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
};

}  // namespace froth::detail
