// The stages in which behaviors run, and in which what the user's code removed is really removed.

#include "step/stages.hpp"

namespace froth::detail {

/// Behaviors may add and remove behaviors, so each is looked up afresh. New ones wait a step.
void runBehaviors(WorldState& state, const Moment& /*now*/) {
    const auto& behaviors = state.data.behaviors;
    const std::uint64_t newest = state.lastSerial;
    std::uint64_t serial = 0;
    for (auto next = behaviors.begin(); next != behaviors.end() && next->first <= newest && state.owner != nullptr;
         next = behaviors.upper_bound(serial)) {
        serial = next->first;
        const std::shared_ptr<IBehavior> behavior = next->second.object;
        try {
            checkParameters(*behavior);
            behavior->update(*state.owner);
        } catch (...) {
            state.report("behavior '", behavior->name(), "' failed: ", currentExceptionText());
        }
    }
}

void runDeferredRemovals(WorldState& state, const Moment& /*now*/) {
    for (const auto& remove : std::exchange(state.deferred, {})) remove();
}

void removeBehaviors(WorldState& state, const Moment& /*now*/) {
    for (const auto& remove : std::exchange(state.deferredBehaviorRemovals, {})) remove();
}

}  // namespace froth::detail
