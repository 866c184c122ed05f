#pragma once

// The C library's sin, exp and others differ in their last bits from one system to the next, and a simulation soon
// turns that into another outcome. These use only operations that IEEE 754 rounds one way, so they give the same bits
// everywhere. A float result is within one unit in the last place, and a double within a few.
//
//     body.setVelocity({3 * portable::cos(angle), 3 * portable::sin(angle)});
//
// In a field, use `fastSin`, `fastCos` and `fastExp`, which are as portable and can be vectorized.

#include <concepts>

namespace froth::portable {

/// The sine. Past a million radians it loses accuracy.
double sin(double x);
template <std::same_as<float> Float>
float sin(Float x) {
    return static_cast<float>(sin(double{x}));
}

/// The cosine, likewise.
double cos(double x);
template <std::same_as<float> Float>
float cos(Float x) {
    return static_cast<float>(cos(double{x}));
}

/// The tangent, likewise.
double tan(double x);
template <std::same_as<float> Float>
float tan(Float x) {
    return static_cast<float>(tan(double{x}));
}

/// The angle from -pi/2 to pi/2 that has this sine.
double asin(double x);
template <std::same_as<float> Float>
float asin(Float x) {
    return static_cast<float>(asin(double{x}));
}

/// The angle from 0 to pi that has this cosine.
double acos(double x);
template <std::same_as<float> Float>
float acos(Float x) {
    return static_cast<float>(acos(double{x}));
}

/// e to the power `x`.
double exp(double x);
template <std::same_as<float> Float>
float exp(Float x) {
    return static_cast<float>(exp(double{x}));
}

/// `exp(x) - 1`, accurate for a small `x` too.
double expm1(double x);
template <std::same_as<float> Float>
float expm1(Float x) {
    return static_cast<float>(expm1(double{x}));
}

/// The natural logarithm.
double log(double x);
template <std::same_as<float> Float>
float log(Float x) {
    return static_cast<float>(log(double{x}));
}

/// `log(1 + x)`, accurate for a small `x` too.
double log1p(double x);
template <std::same_as<float> Float>
float log1p(Float x) {
    return static_cast<float>(log1p(double{x}));
}

/// The angle from the x axis to the point (x, y), from -pi to pi.
double atan2(double y, double x);
template <std::same_as<float> Float>
float atan2(Float y, Float x) {
    return static_cast<float>(atan2(double{y}, double{x}));
}

/// `base` to the power `exponent`. The error in a double grows with the logarithm of the result.
double pow(double base, double exponent);
template <std::same_as<float> Float>
float pow(Float base, Float exponent) {
    return static_cast<float>(pow(double{base}, double{exponent}));
}

/// The length of (x, y), with no overflow on the way.
double hypot(double x, double y);
template <std::same_as<float> Float>
float hypot(Float x, Float y) {
    return static_cast<float>(hypot(double{x}, double{y}));
}

}  // namespace froth::portable
