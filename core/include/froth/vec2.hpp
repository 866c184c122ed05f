#pragma once

#include <froth/math.hpp>

#include <cmath>
#include <froth/portable_math.hpp>
#include <iosfwd>

namespace froth {

/// A point or a direction. In the world, y is up and the unit is the meter.
struct Vec2 {
    float x = 0;  ///< to the right
    float y = 0;  ///< up, but down on a screen

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 v, float s) { return {v.x * s, v.y * s}; }
    friend constexpr Vec2 operator*(float s, Vec2 v) { return v * s; }
    friend constexpr Vec2 operator/(Vec2 v, float s) { return {v.x / s, v.y / s}; }
    constexpr Vec2& operator+=(Vec2 v) { return *this = *this + v; }
    constexpr Vec2& operator-=(Vec2 v) { return *this = *this - v; }
    constexpr Vec2& operator*=(float s) { return *this = *this * s; }
    constexpr Vec2& operator/=(float s) { return *this = *this / s; }
};

/// Writes "(x, y)".
std::ostream& operator<<(std::ostream& out, Vec2 v);

/// The product of the lengths and the cosine of the angle between them.
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }

/// Positive when `b` lies counterclockwise of `a`.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }

/// `v` turned a quarter turn counterclockwise.
constexpr Vec2 perp(Vec2 v) { return {-v.y, v.x}; }

/// Cheaper than `length`, for comparisons.
constexpr float lengthSquared(Vec2 v) { return dot(v, v); }

/// How long `v` is.
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// `condition ? ifTrue : ifFalse` without a branch.
constexpr Vec2 select(bool condition, Vec2 ifTrue, Vec2 ifFalse) {
    return {select(condition, ifTrue.x, ifFalse.x), select(condition, ifTrue.y, ifFalse.y)};
}

/// `v` scaled to length 1. The zero vector stays zero.
inline Vec2 normalize(Vec2 v) {
    const float size = length(v);
    return v * (1 / select(size > 0, size, 1));
}

/// `v`, shortened if it is longer than `max`, which is at least 0.
inline Vec2 clampLength(Vec2 v, float max) {
    const float size = length(v);
    return v * select(size > max, max / size, 1);
}

/// `v` turned counterclockwise by `angle` radians.
inline Vec2 rotate(Vec2 v, float angle) { return v * fastCos(angle) + perp(v) * fastSin(angle); }

/// The angle from the x axis to `v`, from -pi to pi.
inline float angleOf(Vec2 v) { return portable::atan2(v.y, v.x); }

/// The angle that turns `from` toward `to`, from -pi to pi; counterclockwise is positive.
inline float angleBetween(Vec2 from, Vec2 to) { return portable::atan2(cross(from, to), dot(from, to)); }

/// Whether `a` and `b` are at most `tolerance` apart.
inline bool nearlyEqual(Vec2 a, Vec2 b, float tolerance = 1e-5f) { return length(a - b) <= tolerance; }

/// Whether neither part is infinite or NaN.
inline bool isFinite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

}  // namespace froth
