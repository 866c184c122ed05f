#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Adds to the bodies' loads, and queues the forces on particles.
void runGroupForces(WorldState& state, const Moment& now);

}  // namespace froth::detail
