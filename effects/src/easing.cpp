#include <froth/detail/checks.hpp>
#include <froth/easing.hpp>

#include <array>
#include <froth/portable_math.hpp>

namespace froth {
namespace {

/// A ball that is dropped from 1 and keeps half its speed in each of three bounces. This is its height, backward in
/// time.
float bounce(float t) {
    float remaining = (1 - t) * 2.75f + 1;  // in times of the first fall, from the start of its whole arc
    float halfArc = 1;
    while (remaining > 2 * halfArc && halfArc > 0.125f) {
        remaining -= 2 * halfArc;
        halfArc /= 2;
    }
    return remaining * (2 * halfArc - remaining);
}

float exponential(float t) { return (portable::pow(2.0f, 10 * t) - 1) / 1023; }

/// The `In` curve of each family, in the enumeration's order. The other two are made from it.
constexpr std::array<float (*)(float), 10> families{
    [](float t) { return t * t; },
    [](float t) { return t * t * t; },
    [](float t) { return t * t * t * t; },
    [](float t) { return t * t * t * t * t; },
    [](float t) { return 1 - fastCos(t * pi / 2); },
    exponential,
    [](float t) { return 1 - std::sqrt(1 - t * t); },
    [](float t) { return t * t * (t + 1.70158f * (t - 1)); },  // goes back by a tenth
    [](float t) { return exponential(t) * fastCos((1 - t) * 2 * pi / 0.3f); },
    bounce,
};

}  // namespace

float ease(Easing easing, float share) {
    detail::requireNamed("the easing", easing, Easing::BounceInOut);
    if (std::isnan(share)) detail::fail("the share to ease is not a number");
    if (share <= 0 || share >= 1) return share <= 0 ? 0 : 1;
    if (easing == Easing::Linear) return share;
    const auto number = static_cast<std::size_t>(easing) - 1;
    const auto in = families[number / 3];
    if (number % 3 == 0) return in(share);
    if (number % 3 == 1) return 1 - in(1 - share);
    return share < 0.5f ? in(2 * share) / 2 : 1 - in(2 - 2 * share) / 2;
}

}  // namespace froth
