#pragma once

#include <froth/block.hpp>
#include "generators/batch.hpp"
#include "tables/force_ledger.hpp"

namespace froth::detail {

/// Zeroes the forces for a block of `count` elements.
void clear(BlockForces& forces, std::size_t count);

/// Sets `forces` to `given` (null for none) plus what the batch's fields give. It changes nothing else, so any thread
/// may call it. A field counts as no force where it fails; the first such failure is returned.
/// The torque lane must be zero on entry.
std::optional<GeneratorFault> runFields(const GeneratorTable& table, const Batch& batch, const BlockForces* given,
                                        BlockForces& forces, InstructionSet instructions);

/// Enters one generator's forces on the batch in the ledger, if it is one of bodies.
void recordLanes(ForceLedger& ledger, const Batch& batch, Slot generator, const ForceLanes& forces);
/// Runs the batch's fields again, one by one, for the ledger. `all` is what `runFields` gave.
void recordFields(ForceLedger& ledger, const GeneratorTable& table, const Batch& batch, const BlockForces* given,
                  const BlockForces& all, InstructionSet instructions);

}  // namespace froth::detail
