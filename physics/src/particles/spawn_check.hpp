#pragma once

#include <froth/particles_def.hpp>

#include <span>

namespace froth::detail {

/// Throws unless a particle can be made from each.
void requireAllowed(std::span<const SpawnDef> defs, float timeStep);

}  // namespace froth::detail
