#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include <froth/path.hpp>

#include <algorithm>
#include <complex>

namespace froth {
namespace {

using namespace detail;
using Point = std::complex<double>;

constexpr Allowed allowedPosition{-limits::maxPosition, limits::maxPosition, "m"};

Vec2 toVec2(Point point) { return {static_cast<float>(point.real()), static_cast<float>(point.imag())}; }

/// A Bezier curve of any degree, as a polynomial in t.
struct Cubic {
    std::array<Point, 4> terms{};

    [[nodiscard]] Point at(double t) const { return terms[0] + t * (terms[1] + t * (terms[2] + t * terms[3])); }
    [[nodiscard]] Point velocity(double t) const { return terms[1] + t * (2.0 * terms[2] + 3 * t * terms[3]); }
    [[nodiscard]] double speed(double t) const { return std::sqrt(std::norm(velocity(t))); }

    /// By Gauss and Legendre's rule of three points.
    [[nodiscard]] double length(double from, double to) const {
        const double middle = (from + to) / 2;
        const double reach = (to - from) / 2 * std::sqrt(0.6);
        return (to - from) * (5 * speed(middle - reach) + 8 * speed(middle) + 5 * speed(middle + reach)) / 18;
    }
};

Cubic cubicOf(const Vec2* points, std::size_t degree) {
    const auto p = [points](std::size_t i) { return Point(points[i].x, points[i].y); };
    if (degree == 1) return {{p(0), p(1) - p(0)}};
    const Point bend = p(0) - 2.0 * p(1) + p(2);
    if (degree == 2) return {{p(0), 2.0 * (p(1) - p(0)), bend}};
    return {{p(0), 3.0 * (p(1) - p(0)), 3.0 * bend, p(3) - p(0) + 3.0 * (p(1) - p(2))}};
}

}  // namespace

struct Path::Curves {
    std::vector<Cubic> cubics;
    std::size_t slices = 1;         ///< of each
    std::vector<double> distances;  ///< to the start of each slice, and to the end

    [[nodiscard]] std::pair<const Cubic*, double> find(float distance) const {
        if (std::isnan(distance)) fail("the distance along a Path is not a number");
        if (distance >= static_cast<float>(distances.back())) return {&cubics.back(), 1};
        const double wanted = std::max(distance, 0.0f);
        const auto slice = static_cast<std::size_t>(std::upper_bound(distances.begin(), distances.end() - 1, wanted) -
                                                    distances.begin() - 1);
        const Cubic& cubic = cubics[slice / slices];
        const double start = static_cast<double>(slice % slices) / static_cast<double>(slices);
        // Newton's method, kept within the slice, since the speed is zero at a cusp.
        double low = start;
        double high = start + 1 / static_cast<double>(slices);
        double t = start;
        for (int round = 0; round < 24; ++round) {
            const double error = distances[slice] + cubic.length(start, t) - wanted;
            if (std::fabs(error) <= 1e-7 * (distances[slice + 1] - distances[slice])) break;
            (error < 0 ? low : high) = t;
            const double better = t - error / cubic.speed(t);
            t = better > low && better < high ? better : (low + high) / 2;
        }
        return {&cubic, t};
    }
};

Path::Path(const std::vector<Vec2>& points, std::size_t degree) {
    if (points.size() <= degree || (points.size() - 1) % degree != 0 || points.size() > limits::maxPoints) {
        fail("the Path has ", points.size(), " points, but needs ", degree + 1, ", ", 2 * degree + 1, ", ",
             3 * degree + 1, " and so on, up to ", limits::maxPoints);
    }
    for (const Vec2 point : points) require("a point of the Path", point, allowedPosition);
    Curves curves{{}, degree == 1 ? 1U : 32U, {0}};
    const auto slices = static_cast<double>(curves.slices);
    for (std::size_t first = 0; first + 1 < points.size(); first += degree) {
        const Cubic& cubic = curves.cubics.emplace_back(cubicOf(&points[first], degree));
        for (std::size_t slice = 0; slice < curves.slices; ++slice) {
            const double start = static_cast<double>(slice) / slices;
            curves.distances.push_back(curves.distances.back() + cubic.length(start, start + 1 / slices));
        }
    }
    curves_ = std::make_shared<const Curves>(std::move(curves));
}

Path Path::lines(const std::vector<Vec2>& points) { return {points, 1}; }
Path Path::quadratic(const std::vector<Vec2>& points) { return {points, 2}; }
Path Path::cubic(const std::vector<Vec2>& points) { return {points, 3}; }

float Path::length() const { return static_cast<float>(curves_->distances.back()); }

Vec2 Path::at(float distance) const {
    const auto [cubic, t] = curves_->find(distance);
    return toVec2(cubic->at(t));
}

Vec2 Path::directionAt(float distance) const {
    const auto [cubic, t] = curves_->find(distance);
    // A control point that lies on an end leaves no velocity just there.
    const Point velocity = cubic->velocity(std::clamp(t, 1e-6, 1 - 1e-6));
    return velocity == Point{} ? Vec2{1, 0} : toVec2(velocity / std::abs(velocity));
}

}  // namespace froth
