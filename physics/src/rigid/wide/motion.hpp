#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// Reads one body's velocity and load from the table.
void loadBody(Context& context, BodyIndex row);
/// The same for all that are awake. It also works out the path that each is expected to take.
void loadBodies(Context& context);
/// Writes the solver's result to the table and the paths. A body that touched nothing moves as a particle would.
void moveBodies(Context& context);
/// Makes the ends of the paths their new starts.
void finishPaths(Context& context);

}  // namespace froth::detail::wide
