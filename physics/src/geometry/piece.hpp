#pragma once

#include <froth/outline.hpp>
#include "geometry/convex.hpp"

namespace froth::detail {

/// A convex piece of a shape, in the frame of its body's origin.
struct Piece {
    Convex shape{};
    Vec2 middle{};
    float thickness = 0;       ///< from the middle to the nearest rim
    bool oneSided = false;     ///< a segment that is solid only from the side of its first normal
    Vec2 bends{};              ///< of such a segment: the sines of the line's outward bends at its start and its end
    std::uint32_t region = 0;  ///< its index in the geometry
};

/// The core is a point, a segment, or a convex ring that runs counterclockwise.
Piece pieceOf(std::span<const Point> core, float radius);
/// Adds a piece for each segment of the line.
void addSegments(const Outline::Line& line, std::vector<Piece>& pieces);

}  // namespace froth::detail
