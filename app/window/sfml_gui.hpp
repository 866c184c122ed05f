#pragma once

#include "gui.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace froth::detail {

/// Draws the inspector's triangles.
class SfmlGui {
public:
    /// The atlas must be the same each time.
    void draw(sf::RenderTarget& target, const std::vector<GuiBatch>& batches, const Image& atlas);

private:
    sf::Texture texture_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace froth::detail
