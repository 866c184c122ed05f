#pragma once

// The stages of a step, in the order in which `step.cpp` calls them.

#include "world/world_state.hpp"

namespace froth::detail {

/// Forgets the last step's events, and removes the particles that were killed since.
void beginParticleStep(WorldState& state);

/// Sets each body's load for a substep.
void loadBodies(WorldState& state, const Moment& now);

/// Adds to the loads, and queues kicks for the particles.
void runGroupForces(WorldState& state, const Moment& now);

/// Queues kicks for the particles that have generators of their own.
void runOwnGenerators(WorldState& state, const Moment& now);

/// Works out the forces on all particles and moves them, block by block.
void moveParticles(WorldState& state, const Moment& now);

void kickParticles(WorldState& state, float seconds);

/// Adds the springs' forces to the loads, and corrects the particles' moves.
void solveSprings(WorldState& state, float seconds);

/// Holds each set to its top speed.
void slowParticles(WorldState& state, const Moment& now);

/// Wakes each sleeping body whose load has changed.
void wakeDisturbedBodies(WorldState& state);

/// Runs the rigid engine. A body that passes a limit is taken out of the simulation, and reported.
void moveBodies(WorldState& state, float seconds);

/// Removes the joints that were pulled too hard.
void breakJoints(WorldState& state);

/// Removes the bodies whose life is over.
void ageBodies(WorldState& state);

/// Removes the particles whose life is over.
void ageParticles(WorldState& state);

/// Follows how long each body has been at rest, and lets those sleep that may.
void restBodies(WorldState& state);

/// Counts a body that was stopped as having rested long enough.
void lull(BodyState& body);

/// Calls the handlers of contacts and breaks.
void announceEvents(WorldState& state);

/// All the particle stages of a step, for one set under its fields alone.
void stepParticlesAlone(WorldState& state, Slot slot);

}  // namespace froth::detail
