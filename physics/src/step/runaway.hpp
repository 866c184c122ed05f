#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Stops a body that would pass a limit where it began this step, and reports it and what drove it.
void takeOut(WorldState& state, Slot slot, const Motion& beyond);

}  // namespace froth::detail
