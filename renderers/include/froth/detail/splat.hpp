#pragma once

// Sprites drawn in software. Cairo takes over a second for a million, and a graphics card needs six vertices each.

#include <froth/image.hpp>
#include <froth/sprite.hpp>

#include <span>

namespace froth::detail {

/// Draws sprites, given in pixels, onto rows of pixels. The blend is not `Half`.
void splat(std::span<Pixel> target, PixelSize size, const Image& image, std::span<const Sprite> sprites, Blend blend);

/// Whether most of the sprites are so small that `splat` draws them as points, which is fast.
bool areMostlyPoints(const Image& image, std::span<const Sprite> sprites);

}  // namespace froth::detail
