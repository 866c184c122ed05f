#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Whether it was made from a body of a world that is neither this one nor one that this was forked from.
bool isForeign(const WorldState& state, const SpringEnd& end);

/// Nothing if the end is gone.
std::optional<Member> memberOf(const WorldState& state, const SpringEnd& end);

/// Takes a generator off an element when all generators have run.
void endLater(WorldState& state, const Member& member, Slot generator);

/// Has the spring solved in this substep or, if its other end is gone, ends it.
void requestSpring(WorldState& state, const SpringLink& spring, const Member& from, Slot generator);

}  // namespace froth::detail
