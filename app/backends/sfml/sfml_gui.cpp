#include "sfml_gui.hpp"

#include <froth/error.hpp>

namespace froth::detail {

void SfmlGui::upload(const Image& image) {
    if (image.identity().lock() == uploaded_.identity().lock()) return;
    if (!texture_.create(static_cast<unsigned>(image.size().width), static_cast<unsigned>(image.size().height)))
        throw Error("the graphics card cannot make a texture for the inspector's font");
    texture_.update(reinterpret_cast<const sf::Uint8*>(image.pixels().data()));
    texture_.setSmooth(true);
    uploaded_ = image;
}

void SfmlGui::draw(sf::RenderTarget& target, const std::vector<GuiBatch>& batches) {
    sf::RenderStates states(&texture_);
    states.blendMode = {sf::BlendMode::One, sf::BlendMode::OneMinusSrcAlpha};
    const sf::Vector2f whole(target.getSize());
    for (const auto& [clip, image, corners] : batches) {
        upload(image);
        vertices_.clear();
        for (const auto& [position, texel, tint] : corners)
            vertices_.push_back({{position.x, position.y}, {tint.r, tint.g, tint.b, tint.a}, {texel.x, texel.y}});
        // SFML has no scissors, but a view that shows just the clip, just there, does the same.
        const sf::FloatRect area(clip.min.x, clip.min.y, clip.size().x, clip.size().y);
        sf::View view(area);
        view.setViewport({area.left / whole.x, area.top / whole.y, area.width / whole.x, area.height / whole.y});
        target.setView(view);
        target.draw(vertices_.data(), vertices_.size(), sf::Triangles, states);
    }
}

}  // namespace froth::detail
