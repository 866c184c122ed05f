#include <froth/color.hpp>
#include <froth/detail/checks.hpp>

#include <algorithm>
#include <cmath>

namespace froth {

Color Color::hsv(float hue, float saturation, float value) {
    detail::require("Color::hsv's hue", hue);
    detail::require("Color::hsv's saturation", saturation, {0, 1});
    detail::require("Color::hsv's value", value, {0, 1});
    const auto channel = [&](float ownHue) {
        const float sixthsAway = 6 * std::fabs(std::remainder(hue - ownHue, 1.0f));
        return value * (1 - saturation * std::clamp(sixthsAway - 1, 0.0f, 1.0f));
    };
    return {channel(0), channel(1.0f / 3), channel(2.0f / 3)};
}

}  // namespace froth
