#pragma once

namespace froth {

/// A number, or two numbers between which each particle draws its own: `.speed = 5` or `.speed = {4, 6}`.
struct Range {
    constexpr Range() = default;
    constexpr Range(float value) : min(value), max(value) {}
    constexpr Range(float least, float most) : min(least), max(most) {}

    float min = 0;  ///< the least
    float max = 0;  ///< the most

    /// Whether it is just one number.
    [[nodiscard]] constexpr bool fixed() const { return min == max; }
    /// `min` at 0, `max` at 1.
    [[nodiscard]] constexpr float at(float share) const { return fixed() ? min : min + (max - min) * share; }
    /// Halfway between the two.
    [[nodiscard]] constexpr float mean() const { return at(0.5f); }

    friend constexpr bool operator==(Range, Range) = default;
};

}  // namespace froth
