#include "clip.hpp"

#include <array>
#include <utility>

namespace froth::detail {
namespace {

/// One side of the window.
struct HalfPlane {
    float Vec2::*axis;
    float place;
    double inward;

    [[nodiscard]] double depthOf(Vec2 point) const { return inward * (static_cast<double>(point.*axis) - place); }

    [[nodiscard]] Vec2 crossing(Vec2 a, Vec2 b) const {
        const double share = depthOf(a) / (depthOf(a) - depthOf(b));
        Vec2 point{static_cast<float>(a.x * (1 - share) + b.x * share),
                   static_cast<float>(a.y * (1 - share) + b.y * share)};
        point.*axis = place;
        return point;
    }
};

std::array<HalfPlane, 4> sidesOf(const Bounds& window) {
    return {{{&Vec2::x, window.min.x, 1},
             {&Vec2::x, window.max.x, -1},
             {&Vec2::y, window.min.y, 1},
             {&Vec2::y, window.max.y, -1}}};
}

}  // namespace

Bounds boundsOf(const Points& points) {
    Bounds bounds;
    for (const Vec2 point : points) bounds.include(point);
    return bounds;
}

bool encloses(const Bounds& outer, const Bounds& inner) {
    return outer.contains(inner.min) && outer.contains(inner.max);
}

// Sutherland and Hodgman's method.
Points clipRing(const Points& ring, const Bounds& window) {
    Points kept = ring;
    for (const HalfPlane& side : sidesOf(window)) {
        const Points before = std::exchange(kept, {});
        for (std::size_t i = 0; i < before.size(); ++i) {
            const Vec2 a = before[i];
            const Vec2 b = before[(i + 1) % before.size()];
            if (side.depthOf(a) >= 0) kept.push_back(a);
            if ((side.depthOf(a) >= 0) != (side.depthOf(b) >= 0)) kept.push_back(side.crossing(a, b));
        }
    }
    return kept;
}

Points clipSegment(Vec2 from, Vec2 to, const Bounds& window) {
    for (const HalfPlane& side : sidesOf(window)) {
        const bool fromInside = side.depthOf(from) >= 0;
        const bool toInside = side.depthOf(to) >= 0;
        if (!fromInside && !toInside) return {};
        if (fromInside != toInside) (fromInside ? to : from) = side.crossing(from, to);
    }
    return {from, to};
}

}  // namespace froth::detail
