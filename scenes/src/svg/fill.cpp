#include "svg/fill.hpp"

#include <froth/outline.hpp>

#include <clipper.hpp>

#include <algorithm>

namespace froth::detail::svg {
namespace {

namespace clip = ClipperLib;

constexpr double unitsInMeter = 1e5;

clip::Path toPath(const std::vector<Vec2>& ring) {
    clip::Path path;
    for (const Vec2 p : ring) path.emplace_back(std::llround(p.x * unitsInMeter), std::llround(p.y * unitsInMeter));
    return path;
}

std::vector<Vec2> toRing(const clip::Path& path) {
    const auto meters = [](clip::cInt units) { return static_cast<float>(static_cast<double>(units) / unitsInMeter); };
    std::vector<Vec2> ring;
    for (const clip::IntPoint& p : path) ring.push_back({meters(p.X), meters(p.Y)});
    return ring;
}

/// Calls `visit` with the rim and the holes of each solid piece.
template <class Visit>
void forEachPiece(const clip::PolyTree& tree, const Visit& visit) {
    for (const clip::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (node->IsHole()) continue;
        clip::Paths piece{node->Contour};
        for (const clip::PolyNode* hole : node->Childs) piece.push_back(hole->Contour);
        visit(piece);
    }
}

/// Adds the piece if a body can have it.
bool tryToAdd(const clip::Paths& piece, std::vector<Polygon>& polygons) try {
    Polygon polygon{toRing(piece[0])};
    for (std::size_t hole = 1; hole < piece.size(); ++hole) polygon.holes.push_back(toRing(piece[hole]));
    outlineOf(polygon);
    polygons.push_back(std::move(polygon));
    return true;
} catch (const Error&) {
    return false;
}

struct Edge {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] bool straddledBy(const Edge& other) const {
        return froth::cross(high - low, other.low - low) * froth::cross(high - low, other.high - low) <= 0;
    }
    [[nodiscard]] bool meets(const Edge& other) const {
        return std::min(low.x, high.x) <= std::max(other.low.x, other.high.x) &&
               std::min(other.low.x, other.high.x) <= std::max(low.x, high.x) && straddledBy(other) &&
               other.straddledBy(*this);
    }
};

}  // namespace

/// Clipper's time grows with the edges that share a height, and its memory with their crossings.
void Filler::payFor(const std::vector<std::vector<Vec2>>& rings) {
    std::vector<Edge> edges;
    for (const std::vector<Vec2>& ring : rings) {
        for (Vec2 from = ring.back(); const Vec2 to : ring) {
            if (from != to) edges.push_back(from.y < to.y ? Edge{from, to} : Edge{to, from});
            from = to;
        }
    }
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.low.y; });
    std::size_t corners = edges.size();  // where neighbors meet, which is free
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        auto other = edge + 1;
        for (; other != edges.end() && other->low.y <= edge->high.y; ++other) {
            if (!edge->meets(*other)) continue;
            corners > 0 ? static_cast<void>(--corners) : crossings_.spend();
        }
        pairs_.spend(static_cast<std::size_t>(other - edge));
    }
}

std::vector<Polygon> Filler::fill(const std::vector<std::vector<Vec2>>& rings, Paint rule) {
    payFor(rings);
    clip::Clipper clipper;
    for (const std::vector<Vec2>& ring : rings) clipper.AddPath(toPath(ring), clip::ptSubject, true);
    clip::PolyTree tree;
    clipper.Execute(clip::ctUnion, tree, rule == Paint::FillEvenOdd ? clip::pftEvenOdd : clip::pftNonZero);

    std::vector<Polygon> polygons;
    forEachPiece(tree, [&](const clip::Paths& piece) {
        if (tryToAdd(piece, polygons)) return;
        // Rings that touch come apart when the solid shrinks by a hair.
        clip::ClipperOffset shrinker;
        shrinker.AddPaths(piece, clip::jtMiter, clip::etClosedPolygon);
        clip::PolyTree parts;
        shrinker.Execute(parts, -2e-4 * unitsInMeter);
        if (parts.Total() == 0) ++slivers;
        forEachPiece(parts, [&](const clip::Paths& part) { slivers += tryToAdd(part, polygons) ? 0U : 1U; });
    });
    return polygons;
}

}  // namespace froth::detail::svg
