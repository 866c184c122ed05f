#pragma once

#include "rigid/wide/context.hpp"

// The making and freeing of the rows of bodies and parts.

namespace froth::detail::wide {

/// The body's row, which is made if it has none.
BodyIndex takeBody(Context& context, Slot slot);
void freeBody(State& state, BodyIndex body);
/// Frees the row if it is scenery that has no parts or joints left.
void freeIfIdle(State& state, BodyIndex body);

Index addPart(Context& context, BodyIndex body, const Part& part);
/// It leaves the part's `next`, so a walk through the body's parts can go on.
void freePart(State& state, Index part);

/// Follows the pose in the table, with no motion expected.
void place(Context& context, BodyIndex body);

}  // namespace froth::detail::wide
