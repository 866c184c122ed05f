#pragma once

#include <froth/image.hpp>

#include <SFML/Graphics/Texture.hpp>

namespace froth::detail {

/// The texture of an image. It is made once, and lasts at least as long as the image.
const sf::Texture& textureOf(const Image& image);

/// Pixels drawn in software, and the texture that takes them to the screen.
struct Layer {
    std::vector<Pixel> pixels;
    sf::Texture texture;
};

/// This thread's layer, cleared.
Layer& blankLayer(PixelSize size);

}  // namespace froth::detail
