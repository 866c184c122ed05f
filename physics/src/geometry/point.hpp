#pragma once

#include <froth/detail/point.hpp>
#include <froth/vec2.hpp>

#include <cmath>
#include <span>
#include <vector>

namespace froth::detail {

inline Point toPoint(Vec2 v) { return {v.x, v.y}; }
inline Vec2 toVec2(Point p) { return {static_cast<float>(p.x), static_cast<float>(p.y)}; }
inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point p) { return std::sqrt(dot(p, p)); }

/// The corners of a polygon; the last joins the first.
using Ring = std::vector<Point>;

/// Calls `visit(from, to)` for each edge.
template <class Points, class Visit>
void forEachEdge(const Points& ring, const Visit& visit) {
    for (std::size_t i = 0; i < ring.size(); ++i) visit(ring[i], ring[i + 1 == ring.size() ? 0 : i + 1]);
}

}  // namespace froth::detail
