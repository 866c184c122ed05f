#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

void addParts(Context& context, BodyIndex body);
/// Their pairs go with them.
void removeParts(Context& context, BodyIndex body);

/// Gives a new fat box to each part whose old one does not suit the body's path. Threads may share out the bodies.
void coverPath(Context& context, BodyIndex body);
/// The same, but only if a part is not in its box where the path starts.
void coverStart(Context& context, BodyIndex body);
/// Tells the trees of one body's new fat boxes, or of all.
void moveBoxes(Context& context, BodyIndex body);
void moveBoxes(Context& context);

}  // namespace froth::detail::wide
