#include "geometry/convex.hpp"

#include <algorithm>

namespace froth::detail::wide {

Convex::Convex(const Ring& core, float thickening)
    : count(static_cast<std::uint32_t>(core.size())), radius(thickening) {
    for (std::size_t i = 0; i < maxCorners; ++i) {
        const std::size_t from = i < count ? i : 0;
        const Point along = core[after(from)] - core[from];
        const Vec2 outward = count > 1 ? toVec2(Point{along.y, -along.x} * (1 / length(along))) : Vec2{};
        const Vec2 point = toVec2(core[from]);
        x[i] = point.x;
        y[i] = point.y;
        normalX[i] = outward.x;
        normalY[i] = outward.y;
        swing = std::max(swing, length(point));
    }
}

Convex Convex::disc(Vec2 center, float radius) {
    Convex shape;
    shape.count = 1;
    shape.radius = radius;
    shape.swing = length(center);
    shape.x.fill(center.x);
    shape.y.fill(center.y);
    return shape;
}

Bounds Convex::boundsAt(const Frame& frame) const {
    Bounds bounds;
    for (std::size_t i = 0; i < count; ++i) bounds.include(frame.turned(corner(i)));
    return Bounds{bounds.min + frame.center, bounds.max + frame.center}.grown(radius);
}

float Convex::extent(Vec2 direction) const {
    float farthest = -forever;
    for (std::size_t i = 0; i < count; ++i) farthest = std::max(farthest, dot(corner(i), direction));
    return farthest + radius;
}

}  // namespace froth::detail::wide
