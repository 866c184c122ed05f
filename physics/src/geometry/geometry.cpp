#include "geometry/geometry.hpp"

#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include "geometry/curves.hpp"

#include <algorithm>
#include <numbers>

namespace froth::detail {
namespace {

constexpr Range allowedSize{limits::minSize, limits::maxSize, "m"};

void requirePoints(std::string_view what, std::span<const Vec2> points) {
    if (points.size() > limits::maxPoints)
        fail(what, " has ", points.size(), " points, but the limit is ", limits::maxPoints);
    constexpr Range allowed{-limits::maxSize, limits::maxSize, "m"};
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (!allowed.holds(points[i].x) || !allowed.holds(points[i].y))
            require(join(what, "[", i, "]"), points[i], allowed);
    }
}

void addArea(Geometry& geometry, const Ring& ring, std::string_view what) {
    geometry.convexParts = splitConvex(ring, Geometry::maxCorners, what);
    geometry.moments += momentsOf(ring);
    geometry.outline.areas.push_back({{toPoints(ring)}});
}

void add(Geometry& geometry, const Circle& circle) {
    require("Circle.radius", circle.radius, {limits::minSize / 2, limits::maxSize / 2, "m"});
    const double square = static_cast<double>(circle.radius) * circle.radius;
    geometry.moments += {std::numbers::pi * square, {}, std::numbers::pi * square * square / 2};
    geometry.outline.discs.push_back({{}, circle.radius});
}

void add(Geometry& geometry, const Box& box) {
    require("Box.width", box.width, allowedSize);
    require("Box.height", box.height, allowedSize);
    const double x = box.width / 2.0;
    const double y = box.height / 2.0;
    addArea(geometry, {{-x, -y}, {x, -y}, {x, y}, {-x, y}}, "Box");
}

void add(Geometry& geometry, const Polygon& polygon) {
    requirePoints("Polygon.points", polygon.points);
    addArea(geometry, cleanRing(polygon.points, "Polygon.points"), "Polygon.points");
}

void add(Geometry& geometry, const Polyline& line) {
    requirePoints("Polyline.points", line.points);
    geometry.outline.lines.push_back(groundLine(line.points, line.oneSided, "Polyline.points"));
}

void add(Geometry& geometry, const Bezier& curve) {
    requirePoints("Bezier.points", curve.points);
    geometry.outline.lines.push_back(groundLine(flatten(curve), curve.oneSided, "Bezier.points"));
}

/// Calls `visit(point, radius)` for each disc and corner.
template <class Visit>
void forEachExtreme(const Outline& outline, const Visit& visit) {
    for (const Outline::Disc& disc : outline.discs) visit(disc.center, disc.radius);
    for (const Outline::Area& area : outline.areas) {
        for (const Vec2 point : area.rings[0]) visit(point, 0.0f);
    }
    for (const Outline::Line& line : outline.lines) {
        for (const Vec2 point : line.points) visit(point, 0.0f);
    }
}

}  // namespace

Geometry::Geometry(Shape source) : shape(std::move(source)) {
    std::visit([this](const auto& kind) { add(*this, kind); }, shape);
    outline.bounds = boundsAt({});
}

bool Geometry::contains(Vec2 local) const {
    const auto inDisc = [local](const Outline::Disc& disc) { return length(local - disc.center) <= disc.radius; };
    const auto inPart = [local](const Ring& part) { return convexContains(part, toPoint(local)); };
    return std::ranges::any_of(outline.discs, inDisc) || std::ranges::any_of(convexParts, inPart);
}

Bounds Geometry::boundsAt(const Pose& pose) const {
    Bounds bounds;
    forEachExtreme(outline, [&](Vec2 local, float radius) {
        const Vec2 point = pose.toWorld(local);
        bounds.include(Bounds{point, point}.grown(radius));
    });
    return bounds;
}

float Geometry::reachFrom(Vec2 local) const {
    float reach = 0;
    forEachExtreme(outline, [&](Vec2 point, float radius) { reach = std::max(reach, length(point - local) + radius); });
    return reach;
}

}  // namespace froth::detail
