#pragma once

#include "rigid/wide/state.hpp"

namespace froth::detail::wide {

/// Whether one part of the pair is a tile that lies wholly behind the surface of a neighboring tile, which the other
/// part touches or is about to. It could then only catch on the seam.
bool isHiddenBySeam(const State& state, Index index);

}  // namespace froth::detail::wide
