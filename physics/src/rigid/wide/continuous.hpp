#pragma once

#include "rigid/wide/context.hpp"

// Manifolds guard the path that a body was expected to take. These guard the one that it took after a bounce or a
// blow, and hold a body that is being crushed on its side of a wall.

namespace froth::detail::wide {

/// Judges the path that a body took. Threads may share out the bodies.
TunnelingRisk riskOf(const Context& context, BodyIndex body, Vec2 expectedTravel);

/// Stops each body at risk before the middle of any of its parts gets into scenery or, for a bullet, into anything.
/// It keeps its velocity, so the next step has the collision.
void solveContinuous(Context& context);

}  // namespace froth::detail::wide
