#include "offscreen.hpp"

#include <froth/detail/checks.hpp>
#include <froth/sfml_canvas.hpp>

#include <SFML/Graphics/Image.hpp>
#include <SFML/Graphics/Sprite.hpp>

namespace froth::detail {

sf::ContextSettings smoothEdges() {
    sf::ContextSettings settings;
    settings.antialiasingLevel = 4;
    return settings;
}

void clear(sf::RenderTarget& target, Color color) {
    const Pixel pixel = toPixel(color);
    target.clear({pixel.r, pixel.g, pixel.b, pixel.a});
}

const sf::Texture& Offscreen::render(PixelSize size, Color background, const Drawing& draw) {
    if (depth_ == textures_.size()) textures_.emplace_back();
    sf::RenderTexture& texture = textures_[depth_];
    const sf::Vector2u wanted(static_cast<unsigned>(size.width), static_cast<unsigned>(size.height));
    if (texture.getSize() != wanted) {
        sf::ContextSettings settings = smoothEdges();
        settings.antialiasingLevel =
            std::min(settings.antialiasingLevel, sf::RenderTexture::getMaximumAntialiasingLevel());
        if (!texture.create(wanted.x, wanted.y, settings))
            fail("the graphics card cannot draw into a texture of ", size.width, "x", size.height);
    }
    clear(texture, background);
    const std::size_t outer = depth_++;
    try {
        SfmlCanvas canvas(texture, {});
        draw(canvas);
    } catch (...) {
        depth_ = outer;
        throw;
    }
    depth_ = outer;
    texture.display();
    return texture.getTexture();
}

Image Offscreen::renderToImage(PixelSize size, const Drawing& draw) {
    const sf::Image copy = render(size, Color::transparent, draw).copyToImage();
    const auto* first = reinterpret_cast<const Pixel*>(copy.getPixelsPtr());
    return {size, {first, first + std::ptrdiff_t{size.width} * size.height}};
}

void Offscreen::drawInCorner(sf::RenderTarget& target, PixelSize size, Color background, const Drawing& draw) {
    const sf::Sprite picture(render(size, background, draw));
    target.setView(sf::View(sf::FloatRect({}, sf::Vector2f(target.getSize()))));
    target.draw(picture, sf::BlendNone);
}

}  // namespace froth::detail
