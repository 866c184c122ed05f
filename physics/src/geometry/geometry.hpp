#pragma once

#include <froth/outline.hpp>
#include <froth/pose.hpp>
#include <froth/shapes.hpp>
#include "geometry/rings.hpp"

namespace froth::detail {

/// What a closed Polyline or Bezier makes.
enum class Closed : std::uint8_t { Ground, Solid };

/// A checked shape with all that follows from it. It never changes, so forks and snapshots share it.
struct Geometry {
    /// Throws if the shape is not allowed.
    Geometry(Shape source, Closed closed);

    [[nodiscard]] bool contains(Vec2 local) const;
    [[nodiscard]] Bounds boundsAt(const Pose& pose) const;
    /// The distance from a point to the farthest point of the shape.
    [[nodiscard]] float reachFrom(Vec2 local) const;

    Shape shape;
    Outline outline;
    // The outline's areas, in pieces that can collide.
    std::vector<Ring> convexParts;
    std::vector<Outline::Disc> caps;  ///< the ends of capsules
    Moments moments;
    float thinnest = forever;  ///< the least inner radius of a disc or part
};

}  // namespace froth::detail
