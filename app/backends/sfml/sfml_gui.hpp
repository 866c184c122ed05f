#pragma once

#include "gui_types.hpp"

#include <SFML/Graphics/RenderTarget.hpp>
#include <SFML/Graphics/Texture.hpp>

namespace froth::detail {

/// Draws the inspector's triangles.
class SfmlGui {
public:
    void draw(sf::RenderTarget& target, const std::vector<GuiBatch>& batches);

private:
    void upload(const Image& image);

    Image uploaded_;
    sf::Texture texture_;
    std::vector<sf::Vertex> vertices_;
};

}  // namespace froth::detail
