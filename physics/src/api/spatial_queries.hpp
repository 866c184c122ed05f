#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// The oldest other body with a solid part that overlaps or touches a part of this one, where their filters pass.
std::optional<BodyId> solidOverlapping(const WorldState& state, BodyId body);

}  // namespace froth::detail
