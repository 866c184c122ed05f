#pragma once

#include "geometry/point.hpp"

#include <string_view>

namespace froth::detail {

/// The most corners that a convex part may have.
inline constexpr std::size_t maxCorners = 8;

/// Cuts the area between a counterclockwise rim and clockwise holes into convex parts.
/// Throws, with the place, if the rings cross or touch, or if a hole is not inside.
std::vector<Ring> convexPartsOf(std::span<const Ring> rings, std::string_view what);

}  // namespace froth::detail
