#pragma once

#include <froth/canvas.hpp>

#include <functional>

namespace froth::detail {

/// The image scaled to `content` and blurred by `radius` of those pixels, with a margin as wide for what spills.
Image blurred(const Image& image, PixelSize content, int radius);

/// Draws an image that covers `area`, in pixels, blurred by a radius in pixels.
void drawBlurred(Canvas& canvas, const Image& image, const Bounds& area, float radius, Pixel tint, Blend blend);

/// Has `draw` paint what lies within `bounds` on a clear canvas, and puts that on this one, blurred. Both are in m.
void drawOutOfFocus(Canvas& canvas, const Bounds& bounds, float radius, Blend blend,
                    const std::function<void(Canvas&)>& draw);

/// Which pre-blurred copy of an image a sprite needs: the size that the image has in it. None is {0, 0}.
using BlurLevel = std::pair<int, int>;

/// Picks the level for a blur of `radius`, and widens the sprite for that copy.
BlurLevel prepareBlur(Sprite& sprite, float radius);
Image blurredCopy(const Image& image, BlurLevel level);

}  // namespace froth::detail
