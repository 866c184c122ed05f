#include "geometry/rings.hpp"

#include <froth/bounds.hpp>
#include <froth/detail/checks.hpp>

#include <algorithm>
#include <deque>

namespace froth::detail {
namespace {

double distanceInside(Point from, Point to, Point point) { return cross(to - from, point - from) / length(to - from); }

}  // namespace

Ring withoutFlatCorners(const Ring& ring, double tolerance) {
    const auto flat = [tolerance](Point before, Point corner, Point after) {
        const double longest = std::max({length(after - before), length(corner - before), length(after - corner)});
        return std::abs(cross(corner - before, after - before)) <= tolerance * longest;
    };
    std::deque<Point> kept;
    for (const Point point : ring) {
        while (kept.size() >= 2 && flat(kept[kept.size() - 2], kept.back(), point)) kept.pop_back();
        kept.push_back(point);
    }
    while (kept.size() >= 3) {
        if (flat(kept[kept.size() - 2], kept.back(), kept.front())) {
            kept.pop_back();
        } else if (flat(kept.back(), kept[0], kept[1])) {
            kept.pop_front();
        } else {
            break;
        }
    }
    return {kept.begin(), kept.end()};
}

Moments& Moments::operator+=(const Moments& other) {
    const double total = area + other.area;
    const Point apart = other.centroid - centroid;
    inertia += other.inertia + dot(apart, apart) * area * other.area / total;
    centroid = centroid + apart * (other.area / total);
    area = total;
    return *this;
}

Ring toRing(std::span<const Vec2> points) {
    Ring ring(points.size());
    std::ranges::transform(points, ring.begin(), toPoint);
    return ring;
}

std::vector<Vec2> toPoints(const Ring& ring) {
    std::vector<Vec2> points(ring.size());
    std::ranges::transform(ring, points.begin(), toVec2);
    return points;
}

double signedArea(const Ring& ring) {
    double twice = 0;
    forEachEdge(ring, [&](Point a, Point b) { twice += cross(a - ring[0], b - ring[0]); });
    return twice / 2;
}

Moments momentsOf(const Ring& ring) {
    const Point origin = ring[0];
    double area = 0;
    Point moment;
    double inertia = 0;
    forEachEdge(ring, [&](Point from, Point to) {
        const Point a = from - origin;
        const Point b = to - origin;
        const double triangle = cross(a, b) / 2;
        area += triangle;
        moment = moment + (a + b) * (triangle / 3);
        inertia += triangle * (dot(a, a) + dot(a, b) + dot(b, b)) / 6;
    });
    const Point center = moment * (1 / area);
    return {area, origin + center, inertia - area * dot(center, center)};
}

double innerRadius(const Ring& convex) {
    const Point center = momentsOf(convex).centroid;
    double least = forever;
    forEachEdge(convex, [&](Point a, Point b) { least = std::min(least, distanceInside(a, b, center)); });
    return least;
}

bool convexContains(std::span<const Point> convex, Point point) {
    bool inside = true;
    forEachEdge(convex, [&](Point a, Point b) { inside = inside && cross(b - a, point - a) >= 0; });
    return inside;
}

Ring cleanRing(std::span<const Vec2> points, std::string_view what) {
    if (points.size() < 3) fail(what, " has ", points.size(), " points, but needs at least 3");
    Bounds bounds;
    for (const Vec2 point : points) bounds.include(point);
    // A few float roundings at the shape's own size and distance from its origin.
    const double tolerance = 1e-6 * length(bounds.size()) + 2e-7 * length(bounds.center());
    Ring ring = withoutFlatCorners(toRing(points), tolerance);
    if (ring.size() < 3) fail(what, " all lie on one line, but must enclose an area");

    if (signedArea(ring) < 0) std::ranges::reverse(ring);
    return ring;
}

Ring inset(const Ring& convex, double distance) {
    Ring shrunk = convex;
    forEachEdge(convex, [&](Point from, Point to) {
        Ring clipped;
        forEachEdge(shrunk, [&](Point a, Point b) {
            const double depthA = distanceInside(from, to, a) - distance;
            const double depthB = distanceInside(from, to, b) - distance;
            if (depthA >= 0) clipped.push_back(a);
            if ((depthA >= 0) != (depthB >= 0)) clipped.push_back(a + (b - a) * (depthA / (depthA - depthB)));
        });
        shrunk = std::move(clipped);
    });
    return withoutFlatCorners(shrunk, 1e-4 * distance);
}

}  // namespace froth::detail
