#include "geometry/casting.hpp"

#include <algorithm>
#include <froth/portable_math.hpp>
#include "geometry/advancement.hpp"
#include "geometry/rings.hpp"

namespace froth::detail {
namespace {

constexpr double touching = 1e-7;  // m

Point nearestOnSegment(Point a, Point b, Point point) {
    const Point along = b - a;
    return a == b ? a : a + along * std::clamp(dot(point - a, along) / dot(along, along), 0.0, 1.0);
}

struct ClosestPoints {
    Point onFirst;
    Point onSecond;

    [[nodiscard]] double distance() const { return length(onFirst - onSecond); }
};

/// The two points are one if the cores overlap.
ClosestPoints nearestPoints(std::span<const Point> first, std::span<const Point> second) {
    if (second.size() >= 3 && convexContains(second, first[0])) return {first[0], first[0]};
    if (first.size() >= 3 && convexContains(first, second[0])) return {second[0], second[0]};
    ClosestPoints best{first[0], second[0]};
    const auto offer = [&](ClosestPoints pair) { best = pair.distance() < best.distance() ? pair : best; };
    forEachEdge(first, [&](Point a, Point b) {
        forEachEdge(second, [&](Point c, Point d) {
            offer({a, nearestOnSegment(c, d, a)});
            offer({nearestOnSegment(a, b, c), c});
            const double from = cross(b - a, c - a);
            const double to = cross(b - a, d - a);
            if (from * to >= 0 || cross(d - c, a - c) * cross(d - c, b - c) >= 0) return;
            const Point crossing = c + (d - c) * (from / (from - to));
            offer({crossing, crossing});
        });
    });
    return best;
}

using Corners = std::array<Point, maxCorners>;

std::span<const Point> placeCore(const Convex& shape, const Placement& place, Corners& corners) {
    for (std::size_t i = 0; i < shape.count; ++i) corners[i] = place.toWorld(shape.corner(i));
    return {corners.data(), shape.count};
}

}  // namespace

Placement::Placement(const Pose& pose)
    : origin(toPoint(pose.position)), axis{portable::cos(double{pose.angle}), portable::sin(double{pose.angle})} {}

Bounds Placement::boundsOf(const Convex& shape) const {
    Bounds bounds;
    for (std::size_t i = 0; i < shape.count; ++i) bounds.include(toVec2(toWorld(shape.corner(i))));
    return bounds.grown(shape.radius + 1e-4f);
}

std::optional<CastHit> cast(const Convex& moving, Placement start, Point travel, const Convex& fixed,
                            const Placement& place) {
    Corners movingCorners;
    Corners fixedCorners;
    const std::span<const Point> fixedCore = placeCore(fixed, place, fixedCorners);
    const Point origin = start.origin;
    CastHit hit;
    const auto gapAt = [&](double share) {
        start.origin = origin + travel * share;
        const ClosestPoints nearest = nearestPoints(placeCore(moving, start, movingCorners), fixedCore);
        const double distance = nearest.distance();
        const double gap = distance - moving.radius - fixed.radius;
        const Point normal = distance > touching ? (nearest.onFirst - nearest.onSecond) * (1 / distance) : hit.normal;
        if (share > 0 || gap > touching) hit.normal = normal;
        hit.point = nearest.onSecond + normal * std::min<double>(fixed.radius, distance);
        hit.share = share;
        return Gap<double>{gap, -dot(travel, normal), gap <= touching};
    };
    const AdvancementDef<double> def{.missGap = touching, .lastShare = forever, .maxAdvances = 64};
    return advanceToContact(def, gapAt) ? std::optional(hit) : std::nullopt;
}

}  // namespace froth::detail
