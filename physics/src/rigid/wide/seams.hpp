#pragma once

#include "rigid/wide/state.hpp"

// Tiles that lie side by side must act as one surface.

namespace froth::detail::wide {

/// Whether one part of the pair is a tile that lies wholly behind the surface of a neighboring tile, which the other
/// part touches or is about to. It could then only catch on the seam.
bool isHiddenBySeam(const State& state, Index index);

/// A tile's face, drawn out along that of its neighbor.
struct Bridge {
    std::size_t side = 0;  ///< of the tile in its pair
    Convex shape{};
};

/// What to meet instead, if the pair meets at a corner that is no corner: a neighboring tile carries a face on, or
/// rises from it.
std::optional<Bridge> bridgeOverSeam(const State& state, Index index);

}  // namespace froth::detail::wide
