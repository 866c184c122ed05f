#pragma once

// Drawing libraries lose their way far from the screen (Cairo's coordinates are 24.8 fixed point), and zooming in
// puts points there. So all that is drawn is cut to a margin around it.

#include <froth/painter.hpp>

namespace froth::detail {

Bounds boundsOf(const Points& points);
bool encloses(const Bounds& outer, const Bounds& inner);

/// The part of a polygon inside the window.
Points clipRing(const Points& ring, const Bounds& window);
/// The part of a line inside the window: two points, or none.
Points clipSegment(Vec2 from, Vec2 to, const Bounds& window);

}  // namespace froth::detail
