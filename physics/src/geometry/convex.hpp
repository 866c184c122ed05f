#pragma once

#include <froth/bounds.hpp>
#include "geometry/decomposition.hpp"
#include "geometry/path.hpp"

#include <array>

namespace froth::detail::wide {

/// A point, a segment or a convex polygon, thickened by a radius, in the frame of its body's center of mass.
/// Face i runs from corner i to the next. Past the last corner, the arrays repeat the first.
struct Convex {
    using Row = std::array<float, maxCorners>;

    Convex() = default;
    /// The core runs counterclockwise.
    Convex(const Ring& core, float thickening);
    static Convex disc(Vec2 center, float radius);

    [[nodiscard]] Vec2 corner(std::size_t i) const { return {x[i], y[i]}; }
    [[nodiscard]] Vec2 normal(std::size_t i) const { return {normalX[i], normalY[i]}; }
    [[nodiscard]] std::size_t after(std::size_t i) const { return i + 1 == count ? 0 : i + 1; }

    [[nodiscard]] Bounds boundsAt(const Frame& frame) const;
    /// How far it reaches in a direction of length 1.
    [[nodiscard]] float extent(Vec2 direction) const;

    std::uint32_t count = 0;
    float radius = 0;
    float swing = 0;  ///< the core's greatest distance from the center of mass: how far a radian can move it
    Row x{};
    Row y{};
    Row normalX{};
    Row normalY{};
};

}  // namespace froth::detail::wide
