#pragma once

// Branch-free math. A field that calls the C library's sin, cos or exp runs one element at a time; one that calls
// these is vectorized, and gives the same bits at every vector width.

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace froth {

/// Half a turn, in radians.
inline constexpr float pi = 3.14159265358979323846f;

/// An endless span of time.
inline constexpr float forever = std::numeric_limits<float>::infinity();

/// `condition ? ifTrue : ifFalse` with both sides worked out first, so that no branch is needed.
constexpr float select(bool condition, float ifTrue, float ifFalse) { return condition ? ifTrue : ifFalse; }

namespace detail {

/// The angle in turns, in [-0.5, 0.5). Adding 1.5 * 2^20 leaves the fraction in the low 32 bits of the double.
inline float turnsOf(float angle) {
    const double shifted = static_cast<double>(angle) * 0.15915494309189535 + 0x1.8p20;
    const auto fraction = static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(shifted));
    return static_cast<float>(fraction) * 0x1p-32f + angle * 0.0f;  // the last term lets NaN through
}

}  // namespace detail

/// The sine, within 5e-7 for angles up to a million radians.
inline float fastSin(float angle) {
    const float turns = detail::turnsOf(angle);
    const float size = std::fabs(turns);
    const float x = std::copysign(select(size > 0.25f, 0.5f - size, size), turns) * (2 * pi);
    const float s = x * x;
    const float high = 1.0f / 362880 - s * (1.0f / 40574000);
    return x + x * s * (-1.0f / 6 + s * (1.0f / 120 + s * (-1.0f / 5040 + s * high)));
}

/// The cosine, within 5e-7 for angles up to a million radians.
inline float fastCos(float angle) {
    const float size = std::fabs(detail::turnsOf(angle));
    const float x = select(size > 0.25f, 0.5f - size, size) * (2 * pi);
    const float s = x * x;
    const float high = 1.0f / 40320 - s * (1.0f / 3697000);
    const float value = 1 + s * (-0.5f + s * (1.0f / 24 + s * (-1.0f / 720 + s * high)));
    return select(size > 0.25f, -value, value);
}

/// e to the power `x`, within 5e-7 relative. It is 0 below -87 and infinite above 88.
inline float fastExp(float x) {
    const float held = select(x > -87, select(x < 88, x, 88), -87);
    const std::int32_t exponent = static_cast<std::int32_t>(held * 1.44269504f + 127.5f);
    const auto whole = static_cast<float>(exponent - 127);
    const float r = held - whole * 0.693359375f + whole * 2.12194440e-4f;  // ln 2 in two parts keeps r exact
    const float high = 1.0f / 24 + r * (1.0f / 120 + r * (1.0f / 720 + r * (1.0f / 5040)));
    const float value = (1 + r + r * r * (0.5f + r * (1.0f / 6 + r * high))) * std::bit_cast<float>(exponent << 23);
    return select(x < -87, 0, select(x <= 88, value, x * forever));
}

}  // namespace froth
