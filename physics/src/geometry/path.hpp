#pragma once

#include <froth/bounds.hpp>

namespace froth::detail {

/// A center of mass and how its body is turned.
struct Transform {
    Vec2 center{};
    Vec2 turn{1, 0};  ///< the cosine and the sine

    static Transform at(Vec2 center, float angle) { return {center, {fastCos(angle), fastSin(angle)}}; }

    [[nodiscard]] Vec2 turned(Vec2 v) const { return {turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y}; }
    [[nodiscard]] Vec2 unturned(Vec2 v) const { return {turn.x * v.x + turn.y * v.y, turn.x * v.y - turn.y * v.x}; }
    [[nodiscard]] Vec2 toWorld(Vec2 local) const { return center + turned(local); }
    [[nodiscard]] Vec2 toLocal(Vec2 point) const { return unturned(point - center); }
    /// The other frame as seen from this one.
    [[nodiscard]] Transform toLocal(const Transform& other) const {
        return {toLocal(other.center), unturned(other.turn)};
    }

    /// Upright bounds around the turned ones, with room for rounding.
    [[nodiscard]] Bounds toWorld(const Bounds& local) const { return around(toWorld(local.center()), local); }
    [[nodiscard]] Bounds toLocal(const Bounds& box) const { return around(toLocal(box.center()), box); }
    [[nodiscard]] Bounds around(Vec2 middle, const Bounds& box) const {
        const auto sum = [](Vec2 v) { return std::fabs(v.x) + std::fabs(v.y); };
        const Vec2 half = box.size() / 2;
        const Vec2 axis{std::fabs(turn.x), std::fabs(turn.y)};
        const Vec2 reach{dot(axis, half), axis.y * half.x + axis.x * half.y};
        return Bounds{middle - reach, middle + reach}.grown(2e-6f * (sum(center) + sum(middle) + sum(half)));
    }
};

/// A velocity, or a change of pose.
struct alignas(16) SpatialVector {
    Vec2 linear{};
    float angular = 0;
    float unused = 0;
};

/// A body's way through one step: the expected one before the solver has run, and the true one after.
struct alignas(32) Path {
    Transform start{};
    Vec2 travel{};     ///< m
    float spin = 0;    ///< rad
    float leeway = 0;  ///< m by which the solver may well take it off this way

    [[nodiscard]] Transform at(float share) const {
        return {start.center + travel * share,
                spin == 0 ? start.turn : start.turned(Transform::at({}, spin * share).turn)};
    }
};

}  // namespace froth::detail
