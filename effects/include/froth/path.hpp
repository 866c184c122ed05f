#pragma once

#include <froth/bounds.hpp>
#include <froth/random.hpp>

#include <array>
#include <memory>
#include <vector>

namespace froth {

/// A line or a curve, measured by distance so that it can be followed at a constant speed. Copies cost nothing.
///
///     Path arc = Path::quadratic({{-4, 0}, {0, 6}, {4, 0}});
///     Vec2 halfway = arc.at(arc.length() / 2);
class Path {
public:
    /// Straight pieces through at least two points.
    static Path lines(const std::vector<Vec2>& points);
    /// Bezier curves, from 2n + 1 control points.
    static Path quadratic(const std::vector<Vec2>& points);
    /// Bezier curves, from 3n + 1 control points.
    static Path cubic(const std::vector<Vec2>& points);

    /// In m.
    [[nodiscard]] float length() const;
    /// The point that far along. Beyond an end, it is that end.
    [[nodiscard]] Vec2 at(float distance) const;
    /// The way that it runs there, as a vector of length 1.
    [[nodiscard]] Vec2 directionAt(float distance) const;

    Path(const Path&) = default;
    Path& operator=(const Path&) = default;
    ~Path() = default;

private:
    struct Curves;
    Path(const std::vector<Vec2>& points, std::size_t degree);

    std::shared_ptr<const Curves> curves_;
};

/// A point that wanders for ever at a constant speed, along curves that join smoothly and stay within bounds.
///
///     world.addBehavior(drive(emitter, RandomPath({{-5, 0}, {5, 4}}, 3)));
class RandomPath {
public:
    /// `speed` is in m/s, and at most 100 times the diagonal of the bounds.
    RandomPath(const Bounds& bounds, float speed, std::uint64_t seed = 0);

    /// Moves on, by at most 60 s.
    void advance(float seconds);
    /// Where it is now.
    [[nodiscard]] Vec2 value() const { return curve_.at(static_cast<float>(distance_)); }
    /// The way that it is heading, as a vector of length 1.
    [[nodiscard]] Vec2 direction() const { return curve_.directionAt(static_cast<float>(distance_)); }
    /// Never; it is here to make this a `Track`.
    [[nodiscard]] bool finished() const { return false; }

private:
    /// Moves on to the next control point, and returns the curve around it.
    Path nextCurve();

    Bounds bounds_;
    float speed_;
    Random random_;
    std::array<Vec2, 3> controls_;
    Path curve_;
    double distance_ = 0;
};

}  // namespace froth
