#pragma once

#include <cstdint>

namespace froth {

/// How a change starts and ends. `In` starts gently, `Out` ends gently, and `InOut` does both.
enum class Easing : std::uint8_t {
    Linear,        ///< at a steady pace
    QuadIn,        ///< t^2
    QuadOut,       ///< its mirror image
    QuadInOut,     ///< one, then the other
    CubicIn,       ///< t^3
    CubicOut,      ///< its mirror image
    CubicInOut,    ///< one, then the other
    QuartIn,       ///< t^4
    QuartOut,      ///< its mirror image
    QuartInOut,    ///< one, then the other
    QuintIn,       ///< t^5
    QuintOut,      ///< its mirror image
    QuintInOut,    ///< one, then the other
    SineIn,        ///< a quarter of a sine wave
    SineOut,       ///< its mirror image
    SineInOut,     ///< one, then the other
    ExpoIn,        ///< doubles in each tenth of the time
    ExpoOut,       ///< its mirror image
    ExpoInOut,     ///< one, then the other
    CircIn,        ///< a quarter of a circle
    CircOut,       ///< its mirror image
    CircInOut,     ///< one, then the other
    BackIn,        ///< draws back before it goes
    BackOut,       ///< its mirror image
    BackInOut,     ///< one, then the other
    ElasticIn,     ///< swings ever wider
    ElasticOut,    ///< its mirror image
    ElasticInOut,  ///< one, then the other
    BounceIn,      ///< bounces ever higher
    BounceOut,     ///< its mirror image
    BounceInOut,   ///< one, then the other
};

/// How far a change has come when `share` of its time has passed: exactly 0 up to 0, and exactly 1 from 1 on.
/// In between, the back and elastic curves overshoot.
float ease(Easing easing, float share);

}  // namespace froth
