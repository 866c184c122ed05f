#include "geometry/rings.hpp"

#include <froth/bounds.hpp>
#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>

#include <algorithm>
#include <deque>
#include <numbers>

namespace froth::detail {
namespace {

double distanceInside(Point from, Point to, Point point) { return cross(to - from, point - from) / length(to - from); }

/// Drops each corner that lies within `tolerance` of the line through its neighbors.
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

}  // namespace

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

Moments momentsOf(const Ring& counterclockwise) {
    const Point origin = counterclockwise[0];
    double area = 0;
    Point moment;
    double inertia = 0;
    forEachEdge(counterclockwise, [&](Point from, Point to) {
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

bool convexContains(const Ring& convex, Point point) {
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

    double perimeter = 0;
    forEachEdge(ring, [&](Point a, Point b) { perimeter += length(b - a); });
    const double area = signedArea(ring);
    if (8 * std::abs(area) / perimeter < limits::minSize) {
        fail(what, " enclose ", std::abs(area), " m^2, but must not cross themselves and must be at least ",
             limits::minSize, " m thick");
    }
    if (area < 0) std::ranges::reverse(ring);
    return ring;
}

std::vector<Ring> splitConvex(const Ring& ring, std::size_t maxCorners, std::string_view what) {
    double turned = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point corner = ring[(i + 1) % ring.size()];
        const Point in = corner - ring[i];
        const Point out = ring[(i + 2) % ring.size()] - corner;
        turned += std::atan2(cross(in, out), dot(in, out));
        if (cross(in, out) < 0) fail(what, " turn inward at ", toVec2(corner), ", but must be convex");
    }
    if (turned > 3 * std::numbers::pi) fail(what, " cross themselves, but must be convex");
    if (ring.size() <= maxCorners) return {ring};

    // Wedges from the centroid are as thick as parts can be.
    const Point center = momentsOf(ring).centroid;
    const std::size_t wedges = std::max<std::size_t>(4, (ring.size() + maxCorners - 3) / (maxCorners - 2));
    std::vector<Ring> parts;
    for (std::size_t first = 0; first < ring.size();) {
        Ring part{center, ring[first]};
        const std::size_t last = std::min(ring.size(), first + (ring.size() + wedges - 1) / wedges);
        do {
            part.push_back(ring[++first % ring.size()]);
        } while (first < last && cross(part[1] - center, ring[(first + 1) % ring.size()] - center) > 0);
        parts.push_back(std::move(part));
    }
    return parts;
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
