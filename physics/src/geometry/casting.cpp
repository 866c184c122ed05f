#include "geometry/casting.hpp"

#include <algorithm>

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
ClosestPoints nearestPoints(const Ring& first, const Ring& second) {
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

}  // namespace

Bounds Piece::bounds() const {
    Bounds bounds;
    for (const Point point : core) bounds.include(toVec2(point));
    return bounds.grown(static_cast<float>(radius) + 1e-4f);
}

std::vector<Piece> piecesOf(const RegionPieces& region, const Pose& pose) {
    const Point across{std::cos(double{pose.angle}), std::sin(double{pose.angle})};
    std::vector<Piece> pieces;
    const auto add = [&](Ring core, double radius) {
        for (Point& point : core)
            point = toPoint(pose.position) + across * point.x + Point{-across.y, across.x} * point.y;
        pieces.push_back({std::move(core), radius});
    };
    for (const Outline::Disc& disc : region.discs) add({toPoint(disc.center)}, disc.radius);
    for (const Outline::Disc& cap : region.caps) add({toPoint(cap.center)}, cap.radius);
    for (const Ring& part : region.convexParts) add(part, 0);
    for (const Outline::Line& line : region.lines) {
        const std::size_t count = line.points.size();
        for (std::size_t i = 0; i < (line.closed ? count : count - 1); ++i)
            add({toPoint(line.points[i]), toPoint(line.points[(i + 1) % count])}, 0);
    }
    return pieces;
}

std::vector<Piece> piecesOf(const Geometry& geometry, const Pose& pose,
                            const std::function<bool(const Region&)>& wanted) {
    std::vector<Piece> pieces;
    for (const Region& region : geometry.regions) {
        if (!wanted || wanted(region))
            std::ranges::move(piecesOf(geometry.piecesIn(region), pose), std::back_inserter(pieces));
    }
    return pieces;
}

// Conservative advancement: convex pieces cannot meet before the gap along their nearest points has closed.
std::optional<Meeting> cast(Piece moving, Point travel, const Piece& fixed) {
    Meeting meeting;
    for (int round = 0; round < 64; ++round) {
        const ClosestPoints nearest = nearestPoints(moving.core, fixed.core);
        const double gap = nearest.distance() - moving.radius - fixed.radius;
        const Point normal = nearest.distance() > touching
                                 ? (nearest.onFirst - nearest.onSecond) * (1 / nearest.distance())
                                 : meeting.normal;
        if (round > 0 || gap > touching) meeting.normal = normal;
        meeting.point = nearest.onSecond + normal * std::min(fixed.radius, nearest.distance());
        if (gap <= touching) break;

        const double closing = -dot(travel, normal);
        if (closing * (1 - meeting.share) < gap - touching) return std::nullopt;
        meeting.share += gap / closing;
        for (Point& point : moving.core) point = point + travel * (gap / closing);
    }
    return meeting;
}

}  // namespace froth::detail
