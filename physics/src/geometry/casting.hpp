#pragma once

// Queries work in doubles, so that a long ray or a far place costs a small shape no accuracy.

#include <froth/pose.hpp>
#include "geometry/convex.hpp"

#include <optional>

namespace froth::detail {

/// A pose, for placing many points.
struct Placement {
    explicit Placement(const Pose& pose);
    /// Of a body, from the pose of its center of mass.
    Placement(const Pose& ofCenter, Vec2 localCenter);

    [[nodiscard]] Point toWorld(Vec2 local) const { return origin + axis * local.x + Point{-axis.y, axis.x} * local.y; }
    [[nodiscard]] Point unturned(Point v) const { return {dot(v, axis), cross(axis, v)}; }
    [[nodiscard]] Transform rounded() const { return {toVec2(origin), toVec2(axis)}; }
    [[nodiscard]] Bounds boundsOf(const Convex& shape) const;

    Point origin;
    Point axis;
};

struct CastHit {
    double share = 0;  ///< of the travel; 0 if they touch at the start
    Point point{};
    Point normal{};  ///< out of the fixed shape; zero if they touch at the start
};

/// Where a shape that moves by `travel` first touches a fixed one.
std::optional<CastHit> cast(const Convex& moving, Placement start, Point travel, const Convex& fixed,
                            const Placement& place);

/// The same for a point, in closed form.
std::optional<CastHit> castRay(Point from, Point travel, const Convex& fixed, const Placement& place);

}  // namespace froth::detail
