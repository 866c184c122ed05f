#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

void addParts(Context& context, Slot body);
/// Their pairs go with them.
void removeParts(Context& context, Slot body);

/// Gives a new fat box to each part whose old one does not suit the body's path. Threads may share out the bodies.
void coverPath(Context& context, Slot body);
/// The same, but only if a part is not in its box where the path starts.
void coverStart(Context& context, Slot body);
/// Tells the trees of one body's new fat boxes, or of all.
void moveBoxes(Context& context, Slot body);
void moveBoxes(Context& context);

/// Makes a pair of each two parts whose fat boxes have come to overlap. Only those that moved are looked at.
void findPairs(Context& context);

}  // namespace froth::detail::wide
