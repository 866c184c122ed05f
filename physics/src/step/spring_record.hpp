#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// The load that gives a body the move that the springs gave its node.
inline Wrench loadOf(const SpringSolver::Node& node, const Inertia& inertia, double seconds) {
    const Vec2 gain = toVec2((node.end.position - node.free.position) * (1 / seconds));
    const auto spinGain = static_cast<float>((node.end.angle - node.free.angle) / seconds);
    return {gain * (inertia.mass / static_cast<float>(seconds)),
            spinGain * (inertia.moment / static_cast<float>(seconds))};
}

/// Enters the solved springs in the ledger.
void recordSprings(WorldState& state, float seconds);

}  // namespace froth::detail
