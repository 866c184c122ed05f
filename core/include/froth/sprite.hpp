#pragma once

#include <froth/color.hpp>
#include <froth/vec2.hpp>

namespace froth {

/// One placement of an image, in a batch of many.
struct Sprite {
    Vec2 position{};                 ///< of its center
    Vec2 size{1, 1};                 ///< full width and height
    float angle = 0;                 ///< rad, counterclockwise as seen
    Pixel tint{255, 255, 255, 255};  ///< multiplies the image; see `toPixel`
};

}  // namespace froth
