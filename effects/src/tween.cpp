#include <froth/portable_math.hpp>
#include <froth/tween.hpp>

namespace froth {
namespace detail {

// An easing that overshoots must still give a color, and a camera, that are allowed.

Color interpolate(Color from, Color to, float share) {
    const Color mixed = mix(from, to, share);
    const auto held = [](float channel) { return std::clamp(channel, 0.0f, 1.0f); };
    return {held(mixed.r), held(mixed.g), held(mixed.b), held(mixed.a)};
}

Pose interpolate(const Pose& from, const Pose& to, float share) {
    return {interpolate(from.position, to.position, share), interpolate(from.angle, to.angle, share)};
}

Camera interpolate(const Camera& from, const Camera& to, float share) {
    // By equal factors, which looks like a steady zoom.
    const auto zoomed = [share](float a, float b) { return a * portable::pow(b / a, share); };
    const auto depth = [&](float Depth::*part) {
        return std::lerp(from.depth.*part, to.depth.*part, std::clamp(share, 0.0f, 1.0f));
    };
    return {interpolate(from.center, to.center, share),
            {zoomed(from.size.x, to.size.x), zoomed(from.size.y, to.size.y)},
            {depth(&Depth::distance), depth(&Depth::focus), depth(&Depth::blur)}};
}

}  // namespace detail

Tween<Vec2> travel(const Path& path, float speed) {
    detail::require("the speed of travel", speed, {.min = 1e-6f, .unit = "m/s"});
    return Tween(path.at(0)).along(path, path.length() / speed);
}

}  // namespace froth
