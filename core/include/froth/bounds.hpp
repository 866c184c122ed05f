#pragma once

#include <froth/vec2.hpp>

namespace froth {

/// An upright rectangle. The default one is empty, and grows by `include`.
struct Bounds {
    Vec2 min{forever, forever};    ///< the lower left corner
    Vec2 max{-forever, -forever};  ///< the upper right corner

    /// Whether it holds no point at all.
    [[nodiscard]] constexpr bool empty() const { return !(min.x <= max.x && min.y <= max.y); }
    /// The point in the middle.
    [[nodiscard]] constexpr Vec2 center() const { return (min + max) / 2; }
    /// The full width and height.
    [[nodiscard]] constexpr Vec2 size() const { return max - min; }

    /// A point on the edge counts.
    [[nodiscard]] constexpr bool contains(Vec2 point) const { return overlaps({point, point}); }
    /// Touching counts.
    [[nodiscard]] constexpr bool overlaps(const Bounds& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y;
    }

    /// These bounds, wider by `margin` on every side.
    [[nodiscard]] constexpr Bounds grown(float margin) const {
        return {min - Vec2{margin, margin}, max + Vec2{margin, margin}};
    }

    /// The part of these bounds that lies in the other.
    [[nodiscard]] constexpr Bounds intersection(const Bounds& other) const {
        return {{other.min.x < min.x ? min.x : other.min.x, other.min.y < min.y ? min.y : other.min.y},
                {other.max.x > max.x ? max.x : other.max.x, other.max.y > max.y ? max.y : other.max.y}};
    }

    /// Grows just enough to hold this too.
    constexpr void include(Vec2 point) { include(Bounds{point, point}); }
    constexpr void include(const Bounds& other) {
        min = {other.min.x < min.x ? other.min.x : min.x, other.min.y < min.y ? other.min.y : min.y};
        max = {other.max.x > max.x ? other.max.x : max.x, other.max.y > max.y ? other.max.y : max.y};
    }
};

}  // namespace froth
