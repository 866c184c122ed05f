#pragma once

#include <froth/renderer.hpp>
#include "legend.hpp"

namespace froth::detail {

/// Draws each field that is on the world or on a set of particles as a grid of arrows, at a scale of its own.
void drawFieldGrids(const World& world, Canvas& canvas, Legend& legend);

}  // namespace froth::detail
