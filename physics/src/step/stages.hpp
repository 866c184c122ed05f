#pragma once

// The stages of a step, in the order in which `step.cpp` lists them. Those that only run generators are in
// `generators/`.

#include "world/world_state.hpp"

namespace froth::detail {

void runBehaviors(WorldState& state, const Moment& now);

/// Takes out of the active set the bodies that are not awake, and that nothing has touched for a whole step.
void retireIdleBodies(WorldState& state, const Moment& now);

/// Notes where the bodies start, and the forces that were put on them directly.
void beginBodyStep(WorldState& state, const Moment& now);

/// Forgets the last step's events, and removes the particles that were killed since.
void beginParticleStep(WorldState& state, const Moment& now);

/// Removes what generators have asked to.
void runDeferredRemovals(WorldState& state, const Moment& now);

/// Sets each body's load for a substep.
void loadBodies(WorldState& state, const Moment& now);

/// Works out the forces on all particles and moves them, block by block.
void moveParticles(WorldState& state, const Moment& now);

/// Corrects those moves for group forces, and for the generators of single particles.
void applyDeferredForces(WorldState& state, const Moment& now);

/// Adds the springs' forces to the loads, and corrects the particles' moves.
void solveSprings(WorldState& state, const Moment& now);

/// Makes the liquids incompressible. They load the bodies in them.
void solveLiquids(WorldState& state, const Moment& now);

/// Holds each set to its top speed.
void capParticleSpeeds(WorldState& state, const Moment& now);

/// Collides the particles of a set with each other. They load the bodies that they lean on.
void solveGrains(WorldState& state, const Moment& now);

/// Wakes each sleeping body whose load has changed.
void wakeDisturbedBodies(WorldState& state, const Moment& now);

/// Runs the rigid engine. A body that passes a limit is taken out of the simulation, and reported.
void moveBodies(WorldState& state, const Moment& now);

/// Notes what contacts and joints did to the bodies in a liquid, for it to expect next time.
void followWetBodies(WorldState& state, const Moment& now);

/// Reports a chain that Box2D has let fly apart.
void reportBurstJoints(WorldState& state, const Moment& now);

/// Removes the joints that were pulled too hard.
void breakJoints(WorldState& state, const Moment& now);

/// Casts each colliding particle against the bodies' moves.
void collideParticles(WorldState& state, const Moment& now);

/// Removes the particles whose life is over.
void ageParticles(WorldState& state, const Moment& now);

/// Notes the blows on bodies that touched already, and removes the bodies whose life is over.
void ageBodies(WorldState& state, const Moment& now);

/// Follows how long each body has been at rest, and lets those sleep that may.
void restBodies(WorldState& state, const Moment& now);

/// Removes the behaviors that generators have asked to.
void removeBehaviors(WorldState& state, const Moment& now);

/// Calls the handlers of contacts and breaks.
void announceEvents(WorldState& state, const Moment& now);

// Parts of stages, for use between steps.

/// With this world's handles.
Contact contactOf(const WorldState& state, const ContactEvent& event);

/// Runs the fields on the sleepers that are not active. One whose load has changed becomes so.
void loadSleepers(WorldState& state, const Moment& now);

/// Counts a body that was stopped as having rested long enough.
void markRested(BodyState& body);

/// All the particle stages of a step, for one set under its fields alone.
void stepParticlesAlone(WorldState& state, Slot slot);

/// Solves one set if it is a liquid, among bodies that hold still and feel nothing.
void solveLiquidAlone(WorldState& state, Slot slot, const Moment& now);

/// Both kinds of collision for one set, among bodies that hold still and feel nothing.
void collideAlone(WorldState& state, Slot slot, const Moment& now);

}  // namespace froth::detail
