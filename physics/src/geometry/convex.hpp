#pragma once

#include <froth/bounds.hpp>
#include "geometry/decomposition.hpp"
#include "geometry/path.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace froth::detail {

/// A point, a segment or a convex polygon, thickened by a radius. Queries, particles and the wide engine share it.
/// Face i runs from corner i to the next. Past the last corner, the arrays repeat the first.
struct Convex {
    using Row = std::array<float, maxCorners>;

    Convex() = default;
    /// The core runs counterclockwise.
    Convex(std::span<const Point> core, float thickening);
    static Convex disc(Vec2 center, float radius);

    [[nodiscard]] Vec2 corner(std::size_t i) const { return {x[i], y[i]}; }
    [[nodiscard]] Vec2 normal(std::size_t i) const { return {normalX[i], normalY[i]}; }
    [[nodiscard]] std::size_t after(std::size_t i) const { return i + 1 == count ? 0 : i + 1; }

    /// The same shape, in the frame that `transform` is given in. Its `swing` stays as it is.
    [[nodiscard]] Convex placed(const Transform& transform) const;
    /// The same shape, from another origin.
    [[nodiscard]] Convex about(Vec2 origin) const;
    [[nodiscard]] Ring core() const;
    [[nodiscard]] Bounds boundsAt(const Transform& frame) const;
    /// How far it reaches in a direction of length 1.
    [[nodiscard]] float extent(Vec2 direction) const;

    /// The face or corner of the core that is nearest to a point.
    struct Feature {
        std::size_t face = 0;                 ///< that the point is highest over
        float height = 0;                     ///< over that; below 0 inside
        std::optional<std::size_t> corner{};  ///< if the point lies past an end of the face
    };
    [[nodiscard]] Feature featureNearest(Vec2 point) const {
        if (count == 1) return {.corner = 0};
        Feature nearest{.height = -forever};
        for (std::size_t i = 0; i < count; ++i) {
            const float height = dot(point - corner(i), normal(i));
            nearest.face = height > nearest.height ? i : nearest.face;
            nearest.height = std::max(nearest.height, height);
        }
        if (!(nearest.height > 0) && count > 2) return nearest;
        const std::size_t face = nearest.face;
        if (cross(normal(face), point - corner(face)) < 0) {
            nearest.corner = face;
        } else if (cross(normal(face), point - corner(after(face))) > 0) {
            nearest.corner = after(face);
        }
        return nearest;
    }

    std::uint32_t count = 0;
    float radius = 0;
    float swing = 0;  ///< the core's greatest distance from the origin: how far a radian can move it
    Row x{};
    Row y{};
    Row normalX{};
    Row normalY{};
};

}  // namespace froth::detail
