#pragma once

#include <froth/outline.hpp>
#include <froth/shapes.hpp>

#include <span>
#include <string_view>

namespace froth::detail {

/// Points along the curves, close enough that the lines between them keep within the tolerance.
std::vector<Vec2> flatten(const Bezier& curve);

/// The points as ground: without repeats, and directed so that a one-sided line is solid from above or outside.
Outline::Line groundLine(std::span<const Vec2> points, bool oneSided, std::string_view what);

}  // namespace froth::detail
