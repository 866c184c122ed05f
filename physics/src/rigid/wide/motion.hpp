#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// Follows the pose in the table, with no motion expected.
void place(State& state, const BodyTable& table, Slot body);

/// Reads the velocities and loads from the table, and works out the path that each body is expected to take.
void loadBodies(Context& context);
/// Writes the solver's result to the table and the paths. A body that touched nothing moves as a particle would.
void moveBodies(Context& context);
/// Makes the ends of the paths their new starts.
void finishPaths(Context& context);

}  // namespace froth::detail::wide
