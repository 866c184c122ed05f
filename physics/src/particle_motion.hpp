#pragma once

// The vector loops that move a block of particles. They use semi-implicit Euler in Box2D's order of operations,
// so that a particle and a free body keep the same path.

#include <froth/block.hpp>

namespace froth::detail {

/// Friction would otherwise decay speeds into subnormal numbers, which are imprecise, and slow on many processors.
inline float withoutDust(float speed) { return select(std::fabs(speed) < 1e-18f, 0, speed); }

/// Writes the new positions and velocities to `next`, which may be the block itself.
void integrate(const Lanes& lanes, BlockForces& forces, MotionLanes& next, InstructionSet instructions);

/// The same for angles and spins. It leaves the torques zero.
void integrateSpin(const Lanes& lanes, ForceLanes& forces, Lane<float>& angle, Lane<float>& spin,
                   InstructionSet instructions);

bool anyExpired(const Lanes& lanes, InstructionSet instructions);

}  // namespace froth::detail
