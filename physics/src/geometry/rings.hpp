#pragma once

#include "geometry/point.hpp"

#include <string_view>

namespace froth::detail {

/// Area and its first two moments, which add up over the parts of a shape.
struct Moments {
    double area = 0;
    Point centroid{};
    double inertia = 0;  ///< about the centroid, at density 1

    Moments& operator+=(const Moments& other);
};

Ring toRing(std::span<const Vec2> points);
std::vector<Vec2> toPoints(const Ring& ring);

/// Positive if the ring runs counterclockwise.
double signedArea(const Ring& ring);
/// Negative for a clockwise ring, so that adding a hole takes it away.
Moments momentsOf(const Ring& ring);
/// The least distance from a convex ring's centroid to its rim.
double innerRadius(const Ring& convex);
bool convexContains(std::span<const Point> convex, Point point);

/// The user's polygon, counterclockwise and without repeated or collinear points. Throws if it encloses nothing.
Ring cleanRing(std::span<const Vec2> points, std::string_view what);

/// Drops each corner that lies within `tolerance` of the line through its neighbors.
Ring withoutFlatCorners(const Ring& ring, double tolerance);

/// A convex ring with each edge moved inward by `distance`. Edges that shrink to nothing are dropped.
Ring inset(const Ring& convex, double distance);

}  // namespace froth::detail
