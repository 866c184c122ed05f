#pragma once

#include "batch.hpp"

namespace froth::detail {

/// Zeroes the forces for a block of `count` elements.
void clear(BlockForces& forces, std::size_t count);

/// Sets `forces` to `given` (null for none) plus what the batch's fields give. It changes nothing else, so any thread
/// may call it. A field counts as no force where it fails; the first such failure is returned.
/// The torque lane must be zero on entry.
std::optional<StepError> runFields(const WorldState& state, const Batch& batch, const BlockForces* given,
                                   BlockForces& forces);

}  // namespace froth::detail
