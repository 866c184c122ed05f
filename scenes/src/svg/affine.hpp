#pragma once

#include <froth/detail/point.hpp>

#include <cmath>
#include <froth/portable_math.hpp>
#include <numbers>

namespace froth::detail::svg {

inline constexpr double radiansInDegree = std::numbers::pi / 180;

inline double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
inline double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// SVG's `matrix(a b c d e f)`. In a product, the one on the right acts first.
struct Affine {
    Point x{1, 0};
    Point y{0, 1};
    Point origin{};

    static Affine moving(Point by) { return {.origin = by}; }
    static Affine scaling(Point by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine turning(double angle) {
        return {{portable::cos(angle), portable::sin(angle)}, {-portable::sin(angle), portable::cos(angle)}};
    }

    Point operator()(Point p) const { return x * p.x + y * p.y + origin; }
    friend Affine operator*(const Affine& a, const Affine& b) {
        return {a.x * b.x.x + a.y * b.x.y, a.x * b.y.x + a.y * b.y.y, a(b.origin)};
    }
};

}  // namespace froth::detail::svg
