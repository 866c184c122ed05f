#include "svg/path.hpp"

#include <algorithm>
#include <froth/portable_math.hpp>

namespace froth::detail::svg {
namespace {

double sizeOf(Point p) { return portable::hypot(p.x, p.y); }

}  // namespace

void Pen::moveTo(Point to) {
    at_ = to;
    drawing_ = false;
}

void Pen::curveTo(Point first, Point second, Point to) {
    points_.spend(drawing_ ? 1 : 2);
    if (!drawing_) subpaths.push_back({at_});
    drawing_ = true;
    subpaths.back().insert(subpaths.back().end(), {first, second, to});
    at_ = to;
}

void Pen::close() {
    if (!drawing_) return;
    if (at_ != subpaths.back().front()) lineTo(subpaths.back().front());
    drawing_ = false;
}

void Pen::arcTo(const Arc& arc, Point to) {
    if (to == at_) return;
    const double tilt = arc.tilt * radiansInDegree;
    const Point radii{std::fabs(arc.radii.x), std::fabs(arc.radii.y)};
    // The work is done where the ellipse is a circle, and the chord's middle is the origin.
    const Point half = (Affine::scaling({1 / radii.x, 1 / radii.y}) * Affine::turning(-tilt))((to - at_) * 0.5);
    const double halfChord = sizeOf(half);
    if (!std::isnormal(halfChord)) return lineTo(to);
    const double radius = std::max(1.0, halfChord);
    const double way = arc.sweep ? 1 : -1;
    const double rise = std::sqrt(std::max(0.0, 1 - halfChord * halfChord)) * (arc.large ? -way : way);
    const Point center = Point{-half.y, half.x} * (rise / halfChord);
    const Affine fromUnit = Affine::moving((at_ + to) * 0.5) * Affine::turning(tilt) * Affine::scaling(radii) *
                            Affine::moving(center) * Affine::scaling({radius, radius});

    const double shorter = 2 * portable::asin(halfChord / radius);
    const double angle = arc.large ? 2 * std::numbers::pi - shorter : shorter;
    const int pieces = static_cast<int>(angle / (std::numbers::pi / 4)) + 1;
    const double step = way * angle / pieces;
    const double handle = 4.0 / 3 * portable::tan(step / 4);
    const double start = portable::atan2(-half.y - center.y, -half.x - center.x);
    for (int piece = 1; piece <= pieces; ++piece) {
        const Affine from = fromUnit * Affine::turning(start + step * (piece - 1));
        const Affine until = fromUnit * Affine::turning(start + step * piece);
        curveTo(from({1, handle}), until({1, -handle}), piece == pieces ? to : until({1, 0}));
    }
}

std::vector<Point> flattened(const Subpath& subpath, double tolerance, Budget& points) {
    std::vector<Point> line{subpath.front()};
    for (std::size_t end = 3; end < subpath.size(); end += 3) {
        const Point* p = &subpath[end - 3];
        const bool straight = p[1] == p[0] && p[2] == p[3];
        // By Wang's bound.
        const double bend = straight ? 0 : std::max(sizeOf(p[0] + p[2] - p[1] * 2), sizeOf(p[1] + p[3] - p[2] * 2));
        const int pieces = static_cast<int>(std::fmin(std::sqrt(0.75 * bend / tolerance), 1e9)) + 1;
        points.spend(static_cast<std::size_t>(pieces));
        for (int piece = 1; piece < pieces; ++piece) {
            const auto between = [t = static_cast<double>(piece) / pieces](Point a, Point b) {
                return a + (b - a) * t;
            };
            const Point middle = between(p[1], p[2]);
            line.push_back(between(between(between(p[0], p[1]), middle), between(middle, between(p[2], p[3]))));
        }
        line.push_back(p[3]);
    }
    return line;
}

}  // namespace froth::detail::svg
