#pragma once

#include <froth/outline.hpp>
#include <froth/pose.hpp>
#include <froth/shapes.hpp>
#include "geometry/rings.hpp"

namespace froth::detail {

/// A checked shape with all that follows from it. It never changes, so forks and snapshots share it.
struct Geometry {
    static constexpr std::size_t maxCorners = 8;

    /// Throws if the shape is not allowed.
    explicit Geometry(Shape source);

    [[nodiscard]] bool contains(Vec2 local) const;
    [[nodiscard]] Bounds boundsAt(const Pose& pose) const;
    /// The distance from a point to the farthest point of the shape.
    [[nodiscard]] float reachFrom(Vec2 local) const;

    Shape shape;
    Outline outline;
    std::vector<Ring> convexParts;  ///< the outline's areas, in pieces of at most `maxCorners`
    Moments moments;
};

}  // namespace froth::detail
