#pragma once

#include <froth/color.hpp>

#include <span>
#include <vector>

namespace froth::detail {

/// A few colors that stand for many.
struct Palette {
    std::vector<Pixel> colors;
    std::vector<std::uint8_t> indices;  ///< into `colors`, for each of the pixels
};

/// At most `most` colors, up to 256, with a small squared error: the group of colors with the largest error is
/// split at its mean, along its widest channel, again and again. Alpha is ignored.
Palette paletteOf(std::span<const Pixel> pixels, std::size_t most);

}  // namespace froth::detail
