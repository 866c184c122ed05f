#include <froth/canvas.hpp>
#include <froth/detail/checks.hpp>

#include <algorithm>

namespace froth {
namespace {

struct Edge {
    Vec2 top;
    Vec2 bottom;

    [[nodiscard]] Vec2 at(float y) const {
        return {top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y)), y};
    }
};

/// Whether a fan of triangles from the first corner covers the ring exactly once.
bool isFan(const Points& ring) {
    bool left = true;
    bool right = true;
    for (std::size_t i = 2; i < ring.size(); ++i) {
        for (const Vec2 earlier : {ring[1], ring[i - 1]}) {
            const float turn = cross(earlier - ring[0], ring[i] - ring[0]);
            left = left && turn >= 0;
            right = right && turn <= 0;
        }
    }
    return left || right;
}

/// Cuts at the height of every corner. Between two cuts, the edges pair up into trapezoids.
Points trapezoids(std::span<const Points> rings) {
    std::vector<Edge> edges;
    std::vector<float> cuts;
    for (const Points& ring : rings) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 a = ring[i];
            const Vec2 b = ring[(i + 1) % ring.size()];
            cuts.push_back(a.y);
            if (a.y != b.y) edges.push_back(a.y < b.y ? Edge{a, b} : Edge{b, a});
        }
    }
    std::ranges::sort(cuts);
    std::ranges::sort(edges, {}, [](const Edge& edge) { return edge.top.y; });

    Points triangles;
    std::vector<Edge> open;
    auto next = edges.begin();
    for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
        const float top = cuts[cut - 1];
        const float bottom = cuts[cut];
        if (top == bottom) continue;
        std::erase_if(open, [top](const Edge& edge) { return edge.bottom.y <= top; });
        while (next != edges.end() && next->top.y <= top) open.push_back(*next++);
        std::ranges::sort(open, {}, [&](const Edge& edge) { return edge.at(top).x + edge.at(bottom).x; });
        for (std::size_t i = 1; i < open.size(); i += 2) {
            const Edge& left = open[i - 1];
            const Edge& right = open[i];
            triangles.insert(triangles.end(), {left.at(top), right.at(top), right.at(bottom), left.at(top),
                                               right.at(bottom), left.at(bottom)});
        }
    }
    return triangles;
}

}  // namespace

Points triangulate(std::span<const Points> rings) {
    for (const Points& ring : rings) {
        for (const Vec2 point : ring) detail::require("a point to triangulate", point, {-1e15f, 1e15f});
    }
    if (rings.size() != 1 || !isFan(rings[0])) return trapezoids(rings);
    const Points& ring = rings[0];
    Points triangles;
    triangles.reserve(3 * ring.size());
    for (std::size_t i = 2; i < ring.size(); ++i) triangles.insert(triangles.end(), {ring[0], ring[i - 1], ring[i]});
    return triangles;
}

}  // namespace froth
