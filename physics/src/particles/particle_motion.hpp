#pragma once

// The vector loops that move a block of particles. They use semi-implicit Euler in Box2D's order of operations,
// so that a particle and a free body keep the same path.

#include <froth/block.hpp>
#include "tables/particle_set.hpp"

namespace froth::detail {

/// Friction would otherwise decay speeds into subnormal numbers, which are imprecise, and slow on many processors.
inline float withoutDust(float speed) { return select(std::fabs(speed) < 1e-18f, 0, speed); }

/// Writes the new positions and velocities to `next`, which may be the block itself. With `hasDelayed`, each moves only
/// for as long as it has been born.
void integrate(const Lanes& lanes, BlockForces& forces, MotionLanes& next, bool hasDelayed,
               InstructionSet instructions);

/// The same for angles and spins. It leaves the torques zero.
void integrateSpin(const Lanes& lanes, ForceLanes& forces, Lane<float>& angle, Lane<float>& spin,
                   InstructionSet instructions);

/// Slows those that are too fast, as if before the move that they have just made.
void capSpeed(const Lanes& lanes, MotionLanes& motion, float maxSpeed, InstructionSet instructions);

/// Notes whether any has died, and for how many steps the others surely live.
void noteDeaths(const Lanes& lanes, ParticleSet::BlockNotes& notes, InstructionSet instructions);

}  // namespace froth::detail
