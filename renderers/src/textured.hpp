#pragma once

#include <froth/image.hpp>
#include <froth/sprite.hpp>

namespace froth::detail {

/// Rows of pixels to draw on.
struct Target {
    Pixel* pixels;
    PixelSize size;

    [[nodiscard]] Pixel* at(int x, int y) const { return pixels + std::ptrdiff_t{y} * size.width + x; }
};

/// Draws one sprite, given in pixels, with bilinear filtering and smooth edges.
void drawTextured(const Target& target, const Image& image, const Sprite& sprite, Blend blend);

}  // namespace froth::detail
