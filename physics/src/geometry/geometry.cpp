#include "geometry/geometry.hpp"

#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include "geometry/curves.hpp"
#include "geometry/decomposition.hpp"

#include <algorithm>
#include <froth/portable_math.hpp>
#include <numbers>
#include <tuple>
#include <utility>

namespace froth::detail {
namespace {

constexpr std::size_t mostPiecesWithoutTree = 8;
constexpr Allowed allowedSize{limits::minSize, limits::maxSize, "m"};
constexpr Allowed allowedRadius{limits::minSize / 2, limits::maxSize / 2, "m"};
constexpr Allowed allowedOffset{-limits::maxSize, limits::maxSize, "m"};

/// Adds shapes to a geometry, each at a place in its body.
class Builder {
public:
    Builder(Geometry& geometry, Closed closed) : geometry_(geometry), closed_(closed) {}

    void add(const Shape& shape) {
        std::visit([this](const auto& kind) { addKind(kind); }, shape);
        if (!std::holds_alternative<Compound>(shape)) closePiece();
    }

private:
    void closePiece() {
        std::vector<Region>& regions = geometry_.regions;
        const auto traitsOf = [](const Region& region) {
            return std::tie(region.material, region.filter, region.sensor);
        };
        if (regions.empty() || traitsOf(regions.back()) != traitsOf(region_)) regions.push_back(region_);
        Region& region = regions.back();
        if (moments_.area > 0) region.moments += moments_;
        if (moments_.area > 0) geometry_.moments += std::exchange(moments_, {});
        region.discs = geometry_.outline.discs.size();
        region.caps = geometry_.caps.size();
        region.convexParts = geometry_.convexParts.size();
        region.lines = geometry_.outline.lines.size();
        region.pieces = geometry_.pieces.size();
        for (; closedPieces_ < region.pieces; ++closedPieces_)
            geometry_.pieces[closedPieces_].region = static_cast<std::uint32_t>(regions.size() - 1);
    }

    void addKind(const Circle& circle) {
        require("Circle.radius", circle.radius, allowedRadius);
        const double square = static_cast<double>(circle.radius) * circle.radius;
        moments_ += {std::numbers::pi * square, origin_, std::numbers::pi * square * square / 2};
        geometry_.outline.discs.push_back({toVec2(origin_), circle.radius});
        geometry_.pieces.push_back(pieceOf({&origin_, 1}, circle.radius));
        count(1);
    }

    void addKind(const Box& box) {
        require("Box.width", box.width, allowedSize);
        require("Box.height", box.height, allowedSize);
        const Ring ring = rectangle(box.width, box.height);
        addConvex(ring);
        moments_ += momentsOf(ring);
        geometry_.outline.areas.push_back({{toPoints(ring)}});
        count(4);
    }

    void addKind(const Capsule& capsule) {
        require("Capsule.radius", capsule.radius, allowedRadius);
        require("Capsule.length, from tip to tip,", capsule.length, {2 * capsule.radius, limits::maxSize, "m"});
        if (capsule.upright) return addKind(Compound{{{Capsule{capsule.length, capsule.radius}, {}, pi / 2}}});
        const double r = capsule.radius;
        const double half = capsule.length / 2.0 - r;
        if (2 * half < limits::minSize) return addKind(Circle{capsule.radius});

        const Ring middle = rectangle(2 * half, 2 * r);
        geometry_.pieces.push_back(pieceOf(std::array{placed({half, 0}), placed({-half, 0})}, capsule.radius));
        geometry_.convexParts.push_back(middle);
        moments_ += momentsOf(middle);
        const double halfDisc = std::numbers::pi * r * r / 2;
        const double offset = 4 * r / (3 * std::numbers::pi);  // of a half disc's centroid
        constexpr int arcPieces = 24;
        Ring rim;
        for (const double side : {1.0, -1.0}) {
            geometry_.caps.push_back({toVec2(placed({side * half, 0})), capsule.radius});
            moments_ += {halfDisc, placed({side * (half + offset), 0}), halfDisc * (r * r / 2 - offset * offset)};
            for (int piece = 0; piece <= arcPieces; ++piece) {
                const double angle = std::numbers::pi * piece / arcPieces;
                rim.push_back(placed(Point{half + r * portable::sin(angle), -r * portable::cos(angle)} * side));
            }
        }
        geometry_.outline.areas.push_back({{toPoints(rim)}});
        count(rim.size());
    }

    void addKind(const Polygon& polygon) {
        requirePoints("Polygon.points", polygon.points);
        std::vector<Ring> rings{cleanRing(polygon.points, "Polygon.points")};
        for (const std::vector<Vec2>& hole : polygon.holes) {
            const std::string what = join("Polygon.holes[", rings.size() - 1, "]");
            requirePoints(what, hole);
            std::ranges::reverse(rings.emplace_back(cleanRing(hole, what)));
        }
        addArea(rings, polygon.holes.empty() ? "Polygon.points" : "the Polygon");
    }

    void addKind(const Polyline& line) {
        requirePoints("Polyline.points", line.points);
        addLine(line.points, line.oneSided, "Polyline.points");
    }

    void addKind(const Bezier& curve) {
        requirePoints("Bezier.points", curve.points);
        const std::vector<Vec2> points = flatten(curve);
        count(points.size() - std::min(points.size(), curve.points.size()));
        addLine(points, curve.oneSided, "Bezier.points");
    }

    void addKind(const Compound& compound) {
        if (compound.parts.empty()) fail("Compound.parts is empty, but needs at least one shape");
        if (++depth_ > limits::maxNesting)
            fail("Compound.parts are nested more than the limit of ", limits::maxNesting, " deep");
        const Point origin = origin_;
        const Point axis = axis_;
        const Region outer = region_;
        for (const Compound::Part& part : compound.parts) {
            require("Compound::Part.position", part.position, allowedOffset);
            require("Compound::Part.angle", part.angle, {-limits::maxAngle, limits::maxAngle, "rad"});
            origin_ = placed(toPoint(part.position));
            axis_ =
                axis * portable::cos(double{part.angle}) + Point{-axis.y, axis.x} * portable::sin(double{part.angle});
            region_ = {part.material ? part.material : outer.material, part.filter ? part.filter : outer.filter,
                       part.sensor ? part.sensor : outer.sensor};
            add(part.shape);
            origin_ = origin;
            axis_ = axis;
        }
        --depth_;
    }

    void addConvex(Ring ring) {
        geometry_.pieces.push_back(pieceOf(ring, 0));
        geometry_.convexParts.push_back(std::move(ring));
    }

    void addArea(const std::vector<Ring>& rings, std::string_view what) {
        for (const Ring& part : convexPartsOf(rings, what)) addConvex(placed(part));
        Outline::Area& area = geometry_.outline.areas.emplace_back();
        Moments moments;
        double perimeter = 0;
        for (const Ring& ring : rings) {
            forEachEdge(ring, [&](Point a, Point b) { perimeter += length(b - a); });
            moments += momentsOf(placed(ring));
            area.rings.push_back(toPoints(placed(ring)));
        }
        if (!(8 * moments.area / perimeter >= limits::minSize))
            fail(what, " must be at least ", limits::minSize, " m thick, but is about ",
                 static_cast<float>(2 * moments.area / perimeter), " m");
        moments_ += moments;
    }

    void addLine(std::span<const Vec2> points, bool oneSided, std::string_view what) {
        Outline::Line line = groundLine(points, oneSided, what);
        if (closed_ == Closed::Solid && !line.closed) {
            fail(what,
                 " is open, so it has no mass: end it on its first point, or make the body BodyType::Static or "
                 "Kinematic");
        }
        if (closed_ == Closed::Solid) return addArea({cleanRing(line.points, what)}, what);
        line.points = toPoints(placed(toRing(line.points)));
        addSegments(line, geometry_.pieces);
        geometry_.outline.lines.push_back(std::move(line));
    }

    void requirePoints(std::string_view what, std::span<const Vec2> points) {
        count(points.size());
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (!allowedOffset.holds(points[i].x) || !allowedOffset.holds(points[i].y))
                require(join(what, "[", i, "]"), points[i], allowedOffset);
        }
    }

    void count(std::size_t points) {
        points_ += points;
        if (points_ > limits::maxPoints)
            fail("the shape has ", points_, " points or more, but the limit is ", limits::maxPoints);
    }

    [[nodiscard]] Point placed(Point p) const { return origin_ + p * axis_.x + Point{-p.y, p.x} * axis_.y; }

    [[nodiscard]] Ring placed(Ring ring) const {
        for (Point& point : ring) point = placed(point);
        return ring;
    }

    [[nodiscard]] Ring rectangle(double width, double height) const {
        const double x = width / 2;
        const double y = height / 2;
        return placed(Ring{{-x, -y}, {x, -y}, {x, y}, {-x, y}});
    }

    Geometry& geometry_;
    Closed closed_;
    Region region_;    ///< of the part that is being added
    Moments moments_;  ///< likewise
    Point origin_;
    Point axis_{1, 0};
    int depth_ = 0;
    std::size_t points_ = 0;
    std::size_t closedPieces_ = 0;
};

/// Calls `visit(point, radius)` for each disc and corner.
template <class Visit>
void forEachExtreme(const Geometry& geometry, const Visit& visit) {
    for (const Outline::Disc& disc : geometry.outline.discs) visit(disc.center, disc.radius);
    for (const Outline::Disc& cap : geometry.caps) visit(cap.center, cap.radius);
    for (const Outline::Area& area : geometry.outline.areas) {
        for (const Vec2 point : area.rings[0]) visit(point, 0.0f);
    }
    for (const Outline::Line& line : geometry.outline.lines) {
        for (const Vec2 point : line.points) visit(point, 0.0f);
    }
}

}  // namespace

Geometry::Geometry(Shape source, Closed closed, Shapeless shapeless) : shape(std::move(source)) {
    const auto* compound = std::get_if<Compound>(&shape);
    if (shapeless == Shapeless::Allowed && compound != nullptr && compound->parts.empty()) {
        outline.bounds = boundsAt({});
        return;
    }
    Builder(*this, closed).add(shape);
    outline.bounds = boundsAt({});
    for (const Piece& piece : pieces) {
        if (piece.thickness > 0) thinnest = std::min(thinnest, piece.thickness);
        thickest = std::max(thickest, piece.thickness);
    }
    require("the shape's lowest corner", outline.bounds.min, allowedOffset);
    require("the shape's highest corner", outline.bounds.max, allowedOffset);
    if (pieces.size() <= mostPiecesWithoutTree) return;
    std::vector<Bounds> boxes;
    boxes.reserve(pieces.size());
    for (const Piece& piece : pieces) boxes.push_back(piece.shape.boundsAt({}));
    tree = BoxTree(boxes);
}

bool RegionPieces::contains(Vec2 local) const {
    const auto inDisc = [local](const Outline::Disc& disc) { return length(local - disc.center) <= disc.radius; };
    const auto inPart = [local](const Ring& part) { return convexContains(part, toPoint(local)); };
    return std::ranges::any_of(discs, inDisc) || std::ranges::any_of(caps, inDisc) ||
           std::ranges::any_of(convexParts, inPart);
}

RegionPieces Geometry::piecesIn(const Region& region) const {
    const auto within = [&](const auto& list, std::size_t Region::*end) {
        const std::size_t first = &region == regions.data() ? 0 : (&region - 1)->*end;
        return std::span(list).subspan(first, region.*end - first);
    };
    return {within(outline.discs, &Region::discs), within(caps, &Region::caps),
            within(convexParts, &Region::convexParts), within(pieces, &Region::pieces)};
}

Bounds Geometry::boundsAt(const Pose& pose) const {
    Bounds bounds;
    if (regions.empty()) bounds.include(pose.position);
    forEachExtreme(*this, [&](Vec2 local, float radius) {
        const Vec2 point = pose.toWorld(local);
        bounds.include(Bounds{point, point}.grown(radius));
    });
    return bounds;
}

float Geometry::reachFrom(Vec2 local) const {
    float reach = 0;
    forEachExtreme(*this, [&](Vec2 point, float radius) { reach = std::max(reach, length(point - local) + radius); });
    return reach;
}

}  // namespace froth::detail
