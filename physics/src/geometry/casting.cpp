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

/// A ray in the frame of a shape, and the first place where it gets into a piece of that.
struct Ray {
    void offer(double share, Point outward) {
        if (share < first.share) first = {share, {}, outward};
    }

    void meetDisc(Point center, double radius) {
        const Point away = from - center;
        if (length(away) <= radius + touching) return offer(0, {});
        const double square = dot(travel, travel);
        if (!(dot(away, travel) < 0)) return;
        const double nearest = -dot(away, travel) / square;
        const double miss = length(away + travel * nearest);
        if (miss > radius + touching) return;
        const double share = nearest - std::sqrt(std::max(0.0, (radius - miss) * (radius + miss)) / square);
        const Point outward = radius > 0 ? away + travel * share : travel * -1.0;
        offer(share, outward * (1 / length(outward)));
    }

    /// It cuts the ray by each side's plane (Cyrus and Beck, 1978). The corners run counterclockwise.
    void meetPolygon(std::span<const Point> corners) {
        CastHit enters{0};
        double leaves = forever;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point along = corners[i + 1 == corners.size() ? 0 : i + 1] - corners[i];
            const double side = length(along);
            const double height = cross(from - corners[i], along);  // times the side
            const double rate = cross(travel, along);
            if (rate > 0) leaves = std::min(leaves, (touching * side - height) / rate);
            if (height <= touching * side) continue;
            if (rate >= 0) return;
            if (height > enters.share * -rate) enters = {height / -rate, {}, Point{along.y, -along.x} * (1 / side)};
        }
        if (enters.share <= leaves) offer(enters.share, enters.normal);
    }

    void meetSegment(Point a, Point b) {
        if (length(from - nearestOnSegment(a, b, from)) <= touching) return offer(0, {});
        const Point along = b - a;
        const double height = cross(from - a, along);
        const double rate = cross(travel, along);
        if (height * rate < 0 && std::fabs(dot(from + travel * (height / -rate) - (a + b) * 0.5, along)) <=
                                     dot(along, along) / 2 + touching * length(along))
            return offer(height / -rate, Point{along.y, -along.x} * ((height > 0 ? 1 : -1) / length(along)));
        // It may run along it.
        meetDisc(a, 0);
        meetDisc(b, 0);
    }

    Point from;
    Point travel;
    CastHit first{forever};
};

}  // namespace

std::optional<CastHit> castRay(Point from, Point travel, const Convex& fixed, const Placement& place) {
    Ray ray{place.unturned(from - place.origin), place.unturned(travel)};
    Corners corners;
    for (std::size_t i = 0; i < fixed.count; ++i) corners[i] = toPoint(fixed.corner(i));
    if (fixed.count > 2) {
        ray.meetPolygon({corners.data(), fixed.count});
    } else if (fixed.count == 2 && fixed.radius == 0) {
        ray.meetSegment(corners[0], corners[1]);
    } else {
        for (std::size_t i = 0; i < fixed.count; ++i) ray.meetDisc(corners[i], fixed.radius);
        const Point side = toPoint(fixed.normal(0)) * fixed.radius;
        if (fixed.count == 2)
            ray.meetPolygon(std::array{corners[0] + side, corners[1] + side, corners[1] - side, corners[0] - side});
    }
    const auto [share, point, normal] = ray.first;
    if (!(share <= 1 || (share - 1) * length(travel) <= touching)) return std::nullopt;
    const double reached = std::min(share, 1.0);
    return CastHit{reached, from + travel * reached,
                   place.axis * normal.x + Point{-place.axis.y, place.axis.x} * normal.y};
}

Placement::Placement(const Pose& pose) : origin(toPoint(pose.position)), axis{1, 0} {
    if (pose.angle != 0) axis = {portable::cos(double{pose.angle}), portable::sin(double{pose.angle})};
}

Placement::Placement(const Pose& ofCenter, Vec2 localCenter) : Placement(ofCenter) { origin = toWorld(-localCenter); }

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
