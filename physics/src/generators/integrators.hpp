#pragma once

#include "generators/element_pass.hpp"

namespace froth::detail {

/// How far each element ends from where a semi-implicit step under the same force would put it.
using PositionCorrections = Lane<Vec2>;

/// Runs all of a batch's generators once, on the stepping thread.
void sumGenerators(WorldState& state, const Batch& batch, PrefetchBlocks upcoming, BlockForces& forces);

/// Runs all of a batch's generators on the stepping thread, once or, for RK4, on four trial states. It sets `forces`
/// to what gives the right velocity in a semi-implicit step. `corrections` is written unless that is the integrator.
void evaluate(WorldState& state, const Batch& batch, Integrator integrator, PrefetchBlocks upcoming,
              BlockForces& forces, PositionCorrections& corrections);

}  // namespace froth::detail
