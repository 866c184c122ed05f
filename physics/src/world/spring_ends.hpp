#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Nothing if the end is gone.
std::optional<Member> memberOf(const WorldState& state, const SpringEnd& end);

/// Takes a generator off an element when all generators have run.
void endLater(WorldState& state, const Member& member, Slot generator);

}  // namespace froth::detail
