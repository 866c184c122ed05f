#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Queues the forces on the particles that have generators of their own.
void runOwnGenerators(WorldState& state, const Moment& now);

}  // namespace froth::detail
