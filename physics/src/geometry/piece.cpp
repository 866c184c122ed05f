#include "geometry/piece.hpp"

#include "geometry/rings.hpp"

namespace froth::detail {
namespace {

/// The sine of the angle by which a line bends away from its solid side, up to a right angle.
float bendAt(Vec2 before, Vec2 corner, Vec2 after) {
    const Vec2 in = normalize(corner - before);
    const Vec2 out = normalize(after - corner);
    if (cross(in, out) < 0) return 0;
    return dot(in, out) > 0 ? cross(in, out) : 1;
}

}  // namespace

Piece pieceOf(std::span<const Point> core, float radius) {
    if (core.size() <= 2) return {Convex(core, radius), toVec2((core.front() + core.back()) * 0.5), radius};
    const Ring ring(core.begin(), core.end());
    return {Convex(core, radius), toVec2(momentsOf(ring).centroid), static_cast<float>(innerRadius(ring))};
}

void addSegments(const Outline::Line& line, std::vector<Piece>& pieces) {
    const std::size_t count = line.points.size();
    const auto point = [&](std::size_t i) { return line.points[i % count]; };
    for (std::size_t i = 0; i < (line.closed ? count : count - 1); ++i) {
        Piece& piece = pieces.emplace_back(pieceOf(std::array{toPoint(point(i)), toPoint(point(i + 1))}, 0));
        if (!line.oneSided) continue;
        piece.oneSided = true;
        piece.bends = {line.closed || i > 0 ? bendAt(point(i + count - 1), point(i), point(i + 1)) : 1,
                       line.closed || i + 2 < count ? bendAt(point(i), point(i + 1), point(i + 2)) : 1};
    }
}

}  // namespace froth::detail
