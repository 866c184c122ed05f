#pragma once

#include <froth/vec2.hpp>

namespace froth::detail::wide {

/// A center of mass and how its body is turned.
struct Frame {
    Vec2 center{};
    Vec2 turn{1, 0};  ///< the cosine and the sine

    static Frame at(Vec2 center, float angle) { return {center, {fastCos(angle), fastSin(angle)}}; }

    [[nodiscard]] Vec2 turned(Vec2 v) const { return {turn.x * v.x - turn.y * v.y, turn.y * v.x + turn.x * v.y}; }
    [[nodiscard]] Vec2 unturned(Vec2 v) const { return {turn.x * v.x + turn.y * v.y, turn.x * v.y - turn.y * v.x}; }
    [[nodiscard]] Vec2 outward(Vec2 local) const { return center + turned(local); }
    [[nodiscard]] Vec2 inward(Vec2 outer) const { return unturned(outer - center); }
    /// The other frame as seen from this one.
    [[nodiscard]] Frame seeing(const Frame& other) const { return {inward(other.center), unturned(other.turn)}; }
};

/// A velocity, or a change of pose.
struct alignas(16) Triple {
    Vec2 linear{};
    float angular = 0;
    float unused = 0;
};

/// A body's way through one step: the expected one before the solver has run, and the true one after.
struct alignas(32) Path {
    Frame start{};
    Vec2 travel{};     ///< m
    float spin = 0;    ///< rad
    float leeway = 0;  ///< m by which the solver may well take it off this way

    [[nodiscard]] Frame at(float share) const {
        return {start.center + travel * share, spin == 0 ? start.turn : start.turned(Frame::at({}, spin * share).turn)};
    }
};

}  // namespace froth::detail::wide
