#pragma once

#include <cstdint>

namespace froth {

/// How a change starts and ends. `In` starts gently, `Out` ends gently, and `InOut` does both.
enum class Easing : std::uint8_t {
    Linear,
    QuadIn,
    QuadOut,
    QuadInOut,
    CubicIn,
    CubicOut,
    CubicInOut,
    QuartIn,
    QuartOut,
    QuartInOut,
    QuintIn,
    QuintOut,
    QuintInOut,
    SineIn,
    SineOut,
    SineInOut,
    ExpoIn,
    ExpoOut,
    ExpoInOut,
    CircIn,
    CircOut,
    CircInOut,
    BackIn,
    BackOut,
    BackInOut,
    ElasticIn,
    ElasticOut,
    ElasticInOut,
    BounceIn,
    BounceOut,
    BounceInOut,
};

/// How far a change has come when `share` of its time has passed: exactly 0 up to 0, and exactly 1 from 1 on.
/// In between, the back and elastic curves overshoot.
float ease(Easing easing, float share);

}  // namespace froth
