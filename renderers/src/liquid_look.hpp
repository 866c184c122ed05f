#pragma once

#include <froth/renderer.hpp>

namespace froth::detail {

/// A liquid whose look has a picture or words is drawn as any other set is.
bool hasSurface(const ConstParticles& particles);

/// Whether two such sets have no surface between them, as a stream and the pond that it falls in.
bool areOneLiquid(const ConstParticles& a, const ConstParticles& b);

/// Its body, its lit rim, its spray and its foam.
void drawLiquid(std::span<const ConstParticles> sets, Canvas& canvas);

/// The cells of the liquids' grid, colored by their pressure.
void drawLiquidCells(const World& world, Canvas& canvas);

}  // namespace froth::detail
