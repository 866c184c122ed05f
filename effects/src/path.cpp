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

const Bounds& checked(const Bounds& bounds, float speed) {
    require("RandomPath's bounds.min", bounds.min, allowedPosition);
    require("RandomPath's bounds.max", bounds.max, allowedPosition);
    // Far from the origin, smaller bounds would hold too few floats to wander among.
    const float least = std::max(limits::minSize, 1e-4f * length(bounds.center()));
    if (bounds.empty() || length(bounds.size()) < least)
        fail("RandomPath's bounds run from ", bounds.min, " to ", bounds.max, ", but must be at least ", least,
             " m across");
    require("RandomPath's speed", speed, {0, 100 * length(bounds.size()), "m/s"});
    return bounds;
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

RandomPath::RandomPath(const Bounds& bounds, float speed, std::uint64_t seed)
    : bounds_(checked(bounds, speed)),
      speed_(speed),
      random_(seed),
      controls_{bounds.center(), bounds.center(), bounds.center()},
      curve_(nextCurve()) {}

// Each curve runs from the middle of one leg to the middle of the next, so it leaves the way that the last one arrived,
// and lies within its control points.
Path RandomPath::nextCurve() {
    const Vec2 last = controls_[2];
    const Vec2 heading = normalize(last - controls_[1]);
    Vec2 best = last;
    float bestMerit = -1;
    // The best of a few keeps clear of short legs and hairpin turns.
    for (int tries = 0; tries < 8; ++tries) {
        const Vec2 next{random_.uniform(bounds_.min.x, bounds_.max.x), random_.uniform(bounds_.min.y, bounds_.max.y)};
        const float merit = length(next - last) * (1 + std::min(dot(normalize(next - last), heading), 0.0f));
        if (merit > bestMerit) best = next;
        bestMerit = std::max(merit, bestMerit);
    }
    controls_ = {controls_[1], last, best};
    return Path::quadratic({(controls_[0] + last) / 2, last, (last + best) / 2});
}

void RandomPath::advance(float seconds) {
    require("the time to advance a RandomPath by", seconds, {0, 60, "s"});
    for (distance_ += static_cast<double>(speed_) * seconds; distance_ > curve_.length(); curve_ = nextCurve())
        distance_ -= curve_.length();
}

}  // namespace froth
