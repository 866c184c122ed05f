#include "clipping.hpp"

#include <froth/booleans.hpp>
#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>

#include <clipper.hpp>

#include <algorithm>

namespace froth {
namespace detail {
namespace {

namespace clip = ClipperLib;

/// Units in a meter: a power of two, as fine as a float is at the farthest point.
double scaleFor(const Bounds& bounds) {
    const float reach = std::max({-bounds.min.x, -bounds.min.y, bounds.max.x, bounds.max.y, 0.01f});
    return std::ldexp(1.0, 23 - std::ilogb(reach));
}

clip::Paths toPaths(const Loops& loops, double scale) {
    clip::Paths paths;
    for (const Loop& loop : loops) {
        clip::Path& path = paths.emplace_back();
        for (const Vec2 point : loop) path.emplace_back(std::llround(point.x * scale), std::llround(point.y * scale));
    }
    return paths;
}

std::vector<Polygon> toPolygons(const clip::PolyTree& tree, double scale) {
    const auto toLoop = [scale](const clip::Path& path) {
        Loop loop;
        for (const clip::IntPoint& at : path)
            loop.push_back({static_cast<float>(static_cast<double>(at.X) / scale),
                            static_cast<float>(static_cast<double>(at.Y) / scale)});
        return loop;
    };
    std::vector<std::pair<double, Polygon>> pieces;
    for (const clip::PolyNode* rim = tree.GetFirst(); rim != nullptr; rim = rim->GetNext()) {
        if (rim->IsHole()) continue;
        auto& [area, polygon] = pieces.emplace_back(clip::Area(rim->Contour), Polygon{toLoop(rim->Contour)});
        for (const clip::PolyNode* hole : rim->Childs) {
            polygon.holes.push_back(toLoop(hole->Contour));
            area += clip::Area(hole->Contour);
        }
    }
    std::ranges::stable_sort(pieces, std::greater{}, &std::pair<double, Polygon>::first);
    std::vector<Polygon> polygons;
    polygons.reserve(pieces.size());
    for (auto& piece : pieces) polygons.push_back(std::move(piece.second));
    return polygons;
}

void addLoop(Loops& loops, Loop loop, bool isHole) {
    if ((spreadOf({loop}).area < 0) != isHole) std::ranges::reverse(loop);
    loops.push_back(std::move(loop));
}

bool suitsBody(const Polygon& polygon) try {
    outlineOf(polygon);
    return true;
} catch (const Error&) {
    return false;
}

std::vector<Polygon> combined(const Shape& a, Operation operation, const Shape& b, const Pose& place) {
    require("the place", place.position, {-limits::maxSize, limits::maxSize, "m"});
    require("the place's angle", place.angle, {-limits::maxAngle, limits::maxAngle, "rad"});
    const std::array loops{loopsOf(a), loopsOf(b, place)};
    if (loops[0].empty() || loops[1].empty()) fail("a shape to combine is only a line, so it has no area: close it");
    std::vector<Polygon> pieces;
    for (const Polygon& piece : combine(loops[0], operation, loops[1]))
        std::ranges::move(mended(piece), std::back_inserter(pieces));
    return pieces;
}

}  // namespace

Loops loopsOf(const Polygon& polygon) {
    Loops loops;
    addLoop(loops, polygon.points, false);
    for (const Loop& hole : polygon.holes) addLoop(loops, hole, true);
    return loops;
}

Loops loopsOf(const Outline& outline, const Pose& place) {
    constexpr int discCorners = 48;
    const float stretch = std::sqrt(2 * pi / discCorners / fastSin(2 * pi / discCorners));
    Loops loops;
    for (const Outline::Disc& disc : outline.discs) {
        Loop& loop = loops.emplace_back();
        for (int i = 0; i < discCorners; ++i)
            loop.push_back(disc.center +
                           rotate({disc.radius * stretch, 0}, 2 * pi * static_cast<float>(i) / discCorners));
    }
    for (const Outline::Area& area : outline.areas) {
        for (const Loop& ring : area.rings) addLoop(loops, ring, &ring != area.rings.data());
    }
    for (const Outline::Line& line : outline.lines) {
        if (line.closed) addLoop(loops, line.points, false);
    }
    if (place.position == Vec2{} && place.angle == 0) return loops;
    for (Loop& loop : loops) {
        for (Vec2& point : loop) point = place.toWorld(point);
    }
    return loops;
}

Loops loopsOf(const Shape& shape, const Pose& place) { return loopsOf(groundOutlineOf(shape), place); }

std::vector<Polygon> combine(const Loops& a, Operation operation, const Loops& b) {
    Bounds bounds = boundsOf(a);
    if (operation == Operation::Union) bounds.include(boundsOf(b));
    const double scale = scaleFor(bounds);
    clip::Clipper clipper;
    clipper.AddPaths(toPaths(a, scale), clip::ptSubject, true);
    clipper.AddPaths(toPaths(b, scale), clip::ptClip, true);
    constexpr std::array types{clip::ctUnion, clip::ctDifference, clip::ctIntersection};
    clip::PolyTree tree;
    clipper.Execute(types[static_cast<std::size_t>(operation)], tree, clip::pftNonZero, clip::pftNonZero);
    return toPolygons(tree, scale);
}

std::vector<Polygon> mended(const Polygon& polygon) {
    constexpr double hair = 2e-4;  // m
    if (suitsBody(polygon)) return {polygon};
    const Loops loops = loopsOf(polygon);
    const double scale = scaleFor(boundsOf(loops));
    clip::ClipperOffset shrinker;
    shrinker.AddPaths(toPaths(loops, scale), clip::jtMiter, clip::etClosedPolygon);
    clip::PolyTree tree;
    shrinker.Execute(tree, -std::max(hair * scale, 8.0));
    std::vector<Polygon> pieces = toPolygons(tree, scale);
    std::erase_if(pieces, std::not_fn(suitsBody));
    return pieces;
}

float kerfFor(const Loops& loops) { return static_cast<float>(12 / scaleFor(boundsOf(loops))); }

Spread spreadOf(const Loops& loops) {
    if (loops.empty() || loops[0].empty()) return {};
    const Vec2 origin = loops[0][0];
    double twice = 0;
    double x = 0;
    double y = 0;
    for (const Loop& loop : loops) {
        for (std::size_t i = 0; i < loop.size(); ++i) {
            const Vec2 a = loop[i] - origin;
            const Vec2 b = loop[(i + 1) % loop.size()] - origin;
            const double part = double{a.x} * b.y - double{a.y} * b.x;
            twice += part;
            x += (a.x + b.x) * part;
            y += (a.y + b.y) * part;
        }
    }
    if (twice == 0) return {0, origin};
    return {twice / 2, origin + Vec2{static_cast<float>(x / (3 * twice)), static_cast<float>(y / (3 * twice))}};
}

Bounds boundsOf(const Loops& loops) {
    Bounds bounds;
    for (const Loop& loop : loops) {
        for (const Vec2 point : loop) bounds.include(point);
    }
    return bounds;
}

bool encloses(const Loops& loops, Vec2 point) {
    int winding = 0;
    for (const Loop& loop : loops) {
        for (Vec2 from = loop.back(); const Vec2 to : loop) {
            if ((from.y <= point.y) != (to.y <= point.y) && (cross(to - from, point - from) > 0) == (to.y > from.y))
                winding += to.y > from.y ? 1 : -1;
            from = to;
        }
    }
    return winding != 0;
}

}  // namespace detail

std::vector<Polygon> unionOf(const Shape& a, const Shape& b, const Pose& place) {
    return detail::combined(a, detail::Operation::Union, b, place);
}

std::vector<Polygon> differenceOf(const Shape& a, const Shape& b, const Pose& place) {
    return detail::combined(a, detail::Operation::Difference, b, place);
}

std::vector<Polygon> intersectionOf(const Shape& a, const Shape& b, const Pose& place) {
    return detail::combined(a, detail::Operation::Intersection, b, place);
}

float areaOf(const Shape& shape) { return static_cast<float>(detail::spreadOf(detail::loopsOf(shape)).area); }

}  // namespace froth
