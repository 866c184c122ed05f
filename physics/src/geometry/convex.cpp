#include "geometry/convex.hpp"

#include <algorithm>

namespace froth::detail {

Convex::Convex(std::span<const Point> core, float thickening) : radius(thickening) {
    // Far from the origin, floats can put the two ends of a segment in one place.
    count = core.size() == 2 && core[0] == core[1] ? 1 : static_cast<std::uint32_t>(core.size());
    for (std::size_t i = 0; i < count; ++i) {
        const Point along = core[after(i)] - core[i];
        const Vec2 outward = count > 1 ? toVec2(Point{along.y, -along.x} * (1 / length(along))) : Vec2{};
        const Vec2 point = toVec2(core[i]);
        x[i] = point.x;
        y[i] = point.y;
        normalX[i] = outward.x;
        normalY[i] = outward.y;
        swing = std::max(swing, length(point));
    }
    for (Row* row : {&x, &y, &normalX, &normalY})
        std::fill(row->begin() + static_cast<std::ptrdiff_t>(count), row->end(), row->front());
}

Convex Convex::placed(const Transform& transform) const {
    Convex result = *this;
    for (std::size_t i = 0; i < maxCorners; ++i) {
        const Vec2 point = transform.toWorld(corner(i));
        const Vec2 outward = transform.turned(normal(i));
        result.x[i] = point.x;
        result.y[i] = point.y;
        result.normalX[i] = outward.x;
        result.normalY[i] = outward.y;
    }
    return result;
}

Convex Convex::about(Vec2 origin) const {
    Convex result = placed({-origin});
    result.swing = 0;
    for (std::size_t i = 0; i < count; ++i) result.swing = std::max(result.swing, length(result.corner(i)));
    return result;
}

Ring Convex::core() const {
    Ring ring(count);
    for (std::size_t i = 0; i < count; ++i) ring[i] = toPoint(corner(i));
    return ring;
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

Bounds Convex::boundsAt(const Transform& frame) const {
    Bounds bounds;
    for (std::size_t i = 0; i < count; ++i) bounds.include(frame.turned(corner(i)));
    return Bounds{bounds.min + frame.center, bounds.max + frame.center}.grown(radius);
}

float Convex::extent(Vec2 direction) const {
    float farthest = -forever;
    for (std::size_t i = 0; i < count; ++i) farthest = std::max(farthest, dot(corner(i), direction));
    return farthest + radius;
}

}  // namespace froth::detail
