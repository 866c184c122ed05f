#pragma once

#include <froth/renderer.hpp>

namespace froth::detail {

/// Which of a world's things to draw.
enum class Cast : std::uint8_t {
    Scenery = 1,  ///< static bodies, decorations, joints and springs
    Movers = 2,   ///< other bodies, and particles
    All = 3,
};

/// Draws them as the sprite renderer does.
void drawScene(const World& world, Canvas& canvas, Cast cast);

}  // namespace froth::detail
