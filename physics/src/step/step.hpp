#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Takes a whole step, and then throws the first error in it, if there was one.
void step(WorldState& state);

}  // namespace froth::detail
