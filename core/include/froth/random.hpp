#pragma once

#include <froth/vec2.hpp>

#include <cstdint>

namespace froth {

/// 32 random bits that depend only on `seed` and `counter`. Safe in a field, and vectorized there.
constexpr std::uint32_t randomBits(std::uint32_t seed, std::uint32_t counter) {
    const auto scramble = [](std::uint32_t bits) {
        bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
        return bits ^ (bits >> 16);
    };
    return scramble(scramble(counter + 0x9e3779b9U) ^ seed);
}

/// A number in [0, 1) that depends only on `seed` and `counter`. Safe in a field, and vectorized there.
constexpr float randomUnit(std::uint32_t seed, std::uint32_t counter) {
    return static_cast<float>(static_cast<std::int32_t>(randomBits(seed, counter) >> 8)) * 0x1p-24f;
}

/// Smooth gradient noise between -1 and 1, with features about 1 apart. Safe in a field, and vectorized there.
inline float noise(Vec2 point, std::uint32_t seed = 0) {
    const auto cellOf = [](float value) {
        const float held = select(std::fabs(value) < 1e9f, value, 0);
        const auto truncated = static_cast<std::int32_t>(held);
        return truncated - static_cast<std::int32_t>(held < static_cast<float>(truncated));
    };
    const std::int32_t column = cellOf(point.x);
    const std::int32_t row = cellOf(point.y);
    const auto fraction = [](float value) { return select(std::fabs(value) > 1, value * 0, value); };
    const Vec2 inside{fraction(point.x - static_cast<float>(column)), fraction(point.y - static_cast<float>(row))};
    const auto slope = [&](std::int32_t right, std::int32_t up) {
        const std::uint32_t bits = randomBits(seed + static_cast<std::uint32_t>(row + up) * 0x632be5abU,
                                              static_cast<std::uint32_t>(column + right));
        const Vec2 gradient{static_cast<float>(static_cast<std::int32_t>(bits)),
                            static_cast<float>(static_cast<std::int32_t>(bits << 16))};
        return dot(gradient, inside - Vec2{static_cast<float>(right), static_cast<float>(up)}) * 0x1p-31f;
    };
    const auto ease = [](float from, float to, float t) {
        return from + (to - from) * t * t * t * (10 + t * (6 * t - 15));
    };
    return ease(ease(slope(0, 0), slope(1, 0), inside.x), ease(slope(0, 1), slope(1, 1), inside.x), inside.y);
}

/// A stream of random numbers. It is a seed and a count, so a copy goes on exactly as its original does.
///
///     float size = world.random().uniform(0.5f, 2);
class Random {
public:
    explicit Random(std::uint64_t seed = 0);

    /// The next 32 bits.
    std::uint32_t bits();
    /// A number from `low` up to `high`.
    float uniform(float low = 0, float high = 1);
    /// A number from the bell curve around 0.
    float normal(float deviation = 1);
    /// A point in the disc around the origin.
    Vec2 inDisc(float radius = 1);

private:
    std::uint64_t key_;
    std::uint64_t counter_ = 0;
};

}  // namespace froth
