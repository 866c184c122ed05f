#pragma once

#include <froth/renderer.hpp>

namespace froth::detail {

/// A liquid whose look has a picture or words is drawn as any other set is.
bool hasSurface(const ConstParticles& particles);

/// Its body, its lit rim, its spray and its foam.
void drawLiquid(const ConstParticles& liquid, Canvas& canvas);

/// The cells of the liquids' grid, colored by their pressure.
void drawLiquidCells(const World& world, Canvas& canvas);

}  // namespace froth::detail
