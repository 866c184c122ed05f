#pragma once

// This folder is compiled once for each width: FROTH_LANES, in the namespace FROTH_TARGET. It uses only operations
// that IEEE 754 rounds one way, and none across lanes, so every width gives the same bits.

#include "rigid/wide/solver.hpp"

namespace froth::detail::wide::FROTH_TARGET {

inline constexpr std::size_t width = FROTH_LANES;
inline constexpr unsigned everyLane = (1U << width) - 1;

using Floats = float __attribute__((vector_size(4 * width)));
using Mask = std::int32_t __attribute__((vector_size(4 * width)));
using Four = float __attribute__((vector_size(16), may_alias));

inline Floats splat(float value) { return value - Floats{}; }
inline Floats min(Floats a, Floats b) { return a < b ? a : b; }
inline Floats max(Floats a, Floats b) { return a > b ? a : b; }
inline Floats abs(Floats value) { return max(value, -value); }
inline Floats clamp(Floats value, Floats low, Floats high) { return min(max(value, low), high); }
inline Floats inverseOrZero(Floats value) { return value > 1e-30f ? 1 / value : Floats{}; }

/// Picks from the lanes of `a` and then those of `b`.
template <int... Lanes, class Vector>
[[gnu::always_inline]] inline auto shuffled(Vector a, Vector b) {
#if __has_builtin(__builtin_shufflevector)
    return __builtin_shufflevector(a, b, Lanes...);
#else  // GCC 11
    using Result [[gnu::vector_size(4 * sizeof...(Lanes))]] = std::remove_cvref_t<decltype(a[0])>;
    constexpr int count = sizeof a / 4;
    return Result{(Lanes < count ? a : b)[Lanes % count]...};
#endif
}

/// A bit for each lane.
inline unsigned bitsOf(Mask mask) {
#if FROTH_LANES == 8
    const Mask bits = mask & Mask{1, 2, 4, 8, 16, 32, 64, 128};
    auto four = shuffled<0, 1, 2, 3>(bits, bits) | shuffled<4, 5, 6, 7>(bits, bits);
#else
    auto four = mask & Mask{1, 2, 4, 8};
#endif
    four |= shuffled<2, 3, 0, 1>(four, four);
    return static_cast<unsigned>(four[0] | four[1]);
}

inline Floats sqrt(Floats value) {
    for (std::size_t lane = 0; lane < width; ++lane) value[lane] = std::sqrt(value[lane]);
    return value;
}

struct alignas(4 * width) Vectors {
    Floats x;
    Floats y;

    void set(std::size_t lane, Vec2 value) {
        x[lane] = value.x;
        y[lane] = value.y;
    }
};

inline Vectors operator+(const Vectors& a, const Vectors& b) { return {a.x + b.x, a.y + b.y}; }
inline Vectors operator-(const Vectors& a, const Vectors& b) { return {a.x - b.x, a.y - b.y}; }
inline Vectors operator*(const Vectors& a, Floats factor) { return {a.x * factor, a.y * factor}; }
inline Floats dot(const Vectors& a, const Vectors& b) { return a.x * b.x + a.y * b.y; }
inline Floats cross(const Vectors& a, const Vectors& b) { return a.x * b.y - a.y * b.x; }
inline Floats length(const Vectors& a) { return sqrt(dot(a, a)); }
inline Vectors perp(const Vectors& a) { return {-a.y, a.x}; }
inline Vectors select(Mask mask, const Vectors& a, const Vectors& b) { return {mask ? a.x : b.x, mask ? a.y : b.y}; }

/// `turn` is a cosine and a sine.
inline Vectors turned(const Vectors& a, const Vectors& turn) {
    return {turn.x * a.x - turn.y * a.y, turn.y * a.x + turn.x * a.y};
}

/// The cosine and the sine, by the series for half the angle.
inline Vectors turnOf(Floats angle) {
    constexpr float rounder = 0x1.8p23f;
    const Floats whole = (angle * (0.5f / pi) + rounder) - rounder;
    const Floats x = angle * 0.5f - whole * pi;
    const Floats s = x * x;
    const Floats sine = x + x * s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * (1.0f / 371000))));
    const Floats cosine =
        1 + s * (-0.5f + s * (1.0f / 24 + s * (-1.0f / 720 + s * (1.0f / 40320 - s * (1.0f / 3697000)))));
    return {1 - 2 * sine * sine, 2 * sine * cosine};
}

/// Four floats from each lane's record, as four vectors.
struct alignas(4 * width) Columns {
    Floats first, second, third, fourth;
};

/// Its own inverse. At a width of eight it works on each half.
inline Columns transposed(const Columns& in) {
#if FROTH_LANES == 8
#define FROTH_SHUFFLE(x, y, a, b, c, d) shuffled<a, b, c, d, (a) + 4, (b) + 4, (c) + 4, (d) + 4>(x, y)
#else
#define FROTH_SHUFFLE(x, y, a, b, c, d) shuffled<a, b, c, d>(x, y)
#endif
    const Floats low = FROTH_SHUFFLE(in.first, in.second, 0, width, 1, width + 1);
    const Floats high = FROTH_SHUFFLE(in.first, in.second, 2, width + 2, 3, width + 3);
    const Floats nextLow = FROTH_SHUFFLE(in.third, in.fourth, 0, width, 1, width + 1);
    const Floats nextHigh = FROTH_SHUFFLE(in.third, in.fourth, 2, width + 2, 3, width + 3);
    return {FROTH_SHUFFLE(low, nextLow, 0, 1, width, width + 1),
            FROTH_SHUFFLE(low, nextLow, 2, 3, width + 2, width + 3),
            FROTH_SHUFFLE(high, nextHigh, 0, 1, width, width + 1),
            FROTH_SHUFFLE(high, nextHigh, 2, 3, width + 2, width + 3)};
#undef FROTH_SHUFFLE
}

/// `recordOf(lane)` gives the address of four floats that are aligned to 16 bytes.
template <class RecordOf>
[[gnu::always_inline]] inline Columns gather(const RecordOf& recordOf) {
    const auto row = [&](std::size_t lane) {
        const Four low = *reinterpret_cast<const Four*>(recordOf(lane));
#if FROTH_LANES == 8
        return shuffled<0, 1, 2, 3, 4, 5, 6, 7>(low, *reinterpret_cast<const Four*>(recordOf(lane + 4)));
#else
        return low;
#endif
    };
    return transposed({row(0), row(1), row(2), row(3)});
}

/// Writes the lanes whose bits are set.
template <class RecordOf>
[[gnu::always_inline]] inline void scatter(const Columns& columns, unsigned lanes, const RecordOf& recordOf) {
    const auto row = [&](std::size_t lane, Floats values) {
        if ((lanes >> lane & 1) != 0) *reinterpret_cast<Four*>(recordOf(lane)) = shuffled<0, 1, 2, 3>(values, values);
#if FROTH_LANES == 8
        if ((lanes >> (lane + 4) & 1) != 0)
            *reinterpret_cast<Four*>(recordOf(lane + 4)) = shuffled<4, 5, 6, 7>(values, values);
#endif
    };
    const Columns rows = transposed(columns);
    row(0, rows.first);
    row(1, rows.second);
    row(2, rows.third);
    row(3, rows.fourth);
}

}  // namespace froth::detail::wide::FROTH_TARGET
