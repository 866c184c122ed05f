#pragma once

// The blend modes in software, on eight pixels at a time.

#include <froth/color.hpp>

#include <cstdint>

// These vectors are passed only between functions that are inlined into one kernel.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace froth::detail {

inline constexpr int laneCount = 8;
using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
/// Two 16-bit numbers for each pixel.
using Shorts = std::uint16_t __attribute__((vector_size(32)));
using SignedShorts = std::int16_t __attribute__((vector_size(32)));

inline Floats atLeast(const Floats& value, float least) { return value > least ? value : least; }
inline Floats atMost(const Floats& value, float most) { return value < most ? value : most; }
inline Ints truncated(const Floats& value) { return __builtin_convertvector(value, Ints); }

/// A number below 65,536 for each pixel, in both of its places.
inline Shorts twice(const Ints& value) { return Shorts(value | value << 16); }

/// `a * b / 255`, rounded.
inline Shorts times(const Shorts& a, const Shorts& b) {
    const Shorts product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// Eight pixels, with room in each channel for a product.
struct Colors {
    Shorts redBlue;
    Shorts greenAlpha;

    static Colors of(const Ints& pixels) { return {Shorts(pixels) & 255, Shorts(pixels) >> 8}; }
    [[nodiscard]] Ints pixels() const { return Ints(redBlue | greenAlpha << 8); }
    [[nodiscard]] Shorts alpha() const { return twice(Ints(greenAlpha) >> 16); }
};

/// `from` at a share of 0, `to` at 256.
inline Colors mix(const Colors& from, const Colors& to, const Shorts& share) {
    const Shorts rest = 256 - share;
    return {(from.redBlue * rest + to.redBlue * share + 128) >> 8,
            (from.greenAlpha * rest + to.greenAlpha * share + 128) >> 8};
}

template <Blend Mode>
Shorts blendChannels(const Shorts& source, const Shorts& alpha, const Shorts& under) {
    Shorts sum = Mode == Blend::Multiply ? times(source, under) : source;
    sum += Mode == Blend::Add ? under : times(under, 255 - alpha);
    if constexpr (Mode == Blend::Subtract) sum -= times(under, alpha);
    const auto held = SignedShorts(sum) < 255 ? SignedShorts(sum) : 255;
    return Shorts(held > 0 ? held : 0);
}

/// The pixels after `source` is drawn on them. The formulas are in docs/drawing.md.
template <Blend Mode>
Ints blend(const Colors& source, const Ints& pixels) {
    constexpr std::int32_t colorBits = 0xffffff;
    const Colors under = Colors::of(pixels);
    const Shorts alpha = source.alpha();
    const Ints result = Colors{blendChannels<Mode>(source.redBlue, alpha, under.redBlue),
                               blendChannels<Mode>(source.greenAlpha, alpha, under.greenAlpha)}
                            .pixels();
    if constexpr (Mode == Blend::Subtract) return (result & colorBits) | (pixels & ~colorBits);
    if constexpr (Mode == Blend::None)
        return source.pixels() == 0 ? pixels : (source.pixels() & colorBits) | (result & ~colorBits);
    return result;
}

}  // namespace froth::detail
