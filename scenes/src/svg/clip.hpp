#pragma once

#include "svg/affine.hpp"

#include <vector>

namespace froth::detail::svg {

using Points = std::vector<Point>;

/// What a ring encloses within a convex window. It may run along the window's edge and back.
Points clipRing(Points ring, const Points& window);
/// The stretches of a line that lie within a convex window.
std::vector<Points> clipLine(const Points& line, const Points& window);

}  // namespace froth::detail::svg
