#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// Takes the particles that stick to a body along, before that body is put at `to`.
void carryStuckParticles(WorldData& data, Slot slot, const Pose& to);

}  // namespace froth::detail
