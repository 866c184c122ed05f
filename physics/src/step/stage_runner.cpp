#include "step/stage_runner.hpp"

namespace froth::detail {

StageRunner::StageRunner(WorldState& state) : state_(state) {
    state.ledger.reset();
    if (state.stepsToRecord == 0) return;
    --state.stepsToRecord;
    state.ledger.emplace(state.data.bodies, state.data.generators, state.data.def.timeStep);
}

void StageRunner::run(std::span<const Stage> stages, const Moment& now) {
    for (const Stage& stage : stages) {
        if (stage.timedAs != timed_) switchTimer(stage.timedAs);
        const bool recorded = state_.ledger && stage.recordedAs;
        if (recorded) state_.ledger->mark();
        stage.run(state_, now);
        if (recorded) state_.ledger->attribute(*stage.recordedAs, now.substepLength);
    }
}

void StageRunner::finish() {
    state_.data.forces = state_.ledger ? state_.ledger->close() : nullptr;
    state_.ledger.reset();
    switchTimer(timed_);
    state_.profile = profile_;
}

void StageRunner::switchTimer(float StepProfile::*part) {
    const auto now = std::chrono::steady_clock::now();
    profile_.*std::exchange(timed_, part) += std::chrono::duration<float>(now - std::exchange(since_, now)).count();
}

}  // namespace froth::detail
