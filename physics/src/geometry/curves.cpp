#include "geometry/curves.hpp"

#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include "geometry/rings.hpp"

#include <algorithm>

namespace froth::detail {

std::vector<Vec2> flatten(const Bezier& curve) {
    if (curve.points.size() < 4 || curve.points.size() % 3 != 1) {
        fail("Bezier.points has ", curve.points.size(), " points, but needs 3n + 1: 4, 7, 10 and so on");
    }
    require("Bezier.tolerance", curve.tolerance, {1e-5f, limits::maxSize, "m"});
    const Ring control = toRing(curve.points);
    std::vector<Vec2> points{curve.points[0]};
    for (std::size_t first = 0; first + 3 < control.size(); first += 3) {
        const Point a = control[first];
        const Point b = control[first + 1];
        const Point c = control[first + 2];
        const Point d = control[first + 3];
        // Wang's bound on how many equal pieces a cubic needs.
        const double bend = std::max(length(a - b * 2 + c), length(b - c * 2 + d));
        const auto pieces = static_cast<std::size_t>(std::sqrt(0.75 * bend / curve.tolerance)) + 1;
        if (points.size() + pieces > limits::maxPoints) {
            fail("Bezier.tolerance is ", curve.tolerance, ", which needs more than the limit of ", limits::maxPoints,
                 " points");
        }
        for (std::size_t piece = 1; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / static_cast<double>(pieces);
            const double s = 1 - t;
            points.push_back(toVec2(a * (s * s * s) + b * (3 * s * s * t) + c * (3 * s * t * t) + d * (t * t * t)));
        }
    }
    return points;
}

Outline::Line groundLine(std::span<const Vec2> points, bool oneSided, std::string_view what) {
    constexpr float weld = limits::minSize * 0.99f;
    Outline::Line line{.oneSided = oneSided};
    for (const Vec2 point : points) {
        if (line.points.empty() || length(point - line.points.back()) >= weld) line.points.push_back(point);
    }
    if (line.points.size() < 2) fail(what, " needs two points at least ", limits::minSize, " m apart");
    while (line.points.size() > 3 && length(line.points.back() - line.points.front()) < weld) {
        line.points.pop_back();
        line.closed = true;
    }
    const bool backward =
        line.closed ? signedArea(toRing(line.points)) < 0 : line.points.front().x < line.points.back().x;
    if (oneSided && backward) std::ranges::reverse(line.points);
    return line;
}

}  // namespace froth::detail
