#pragma once

#include <froth/color.hpp>

#include <SFML/Graphics/RenderStates.hpp>

namespace froth::detail {

/// Whether a texture's colors are multiplied by its alpha already. Froth's are, and a user's are not.
enum class Alpha : std::uint8_t { Premultiplied, Straight };

/// The states that draw with this blend. For `Blend::Subtract`, each triangle must be followed by a copy whose
/// texture coordinates lie two widths to the left.
sf::RenderStates statesFor(Blend blend, const sf::Texture* texture, Alpha alpha);

}  // namespace froth::detail
