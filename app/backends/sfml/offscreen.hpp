#pragma once

#include <froth/canvas.hpp>

#include <SFML/Graphics/RenderTexture.hpp>

#include <deque>
#include <functional>

namespace froth::detail {

sf::ContextSettings smoothEdges();
void clear(sf::RenderTarget& target, Color color);

/// Draws on the graphics card, but not in the window. What is drawn may itself call this again.
class Offscreen {
public:
    using Drawing = std::function<void(Canvas&)>;

    Image renderToImage(PixelSize size, const Drawing& draw);
    /// Fills the top left corner of the target.
    void drawInCorner(sf::RenderTarget& target, PixelSize size, Color background, const Drawing& draw);

private:
    /// The result lasts until the next call.
    const sf::Texture& render(PixelSize size, Color background, const Drawing& draw);

    std::deque<sf::RenderTexture> textures_;  ///< one for each depth of calls
    std::size_t depth_ = 0;
};

}  // namespace froth::detail
