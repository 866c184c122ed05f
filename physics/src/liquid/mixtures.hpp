#pragma once

// What happens where different things share the grid.

#include "liquid/places.hpp"

namespace froth::detail::liquid {

/// A grid cannot part two liquids within a cell, so particles drift: the lighter ones toward lower pressure.
void driftByDensity(PlacedSet& placed, const Grid& grid);

/// The grid moves particles at one point alike, so where they are crowded, each also drifts at random.
void scatterCrowded(PlacedSet& placed, const Grid& grid, const Moment& now);

/// Blends each particle's color toward the mean around it, among the sets that mix. `sums` is scratch space.
void mixColors(std::span<const PlacedSet> sets, const Grid& grid, const Moment& now,
               std::vector<std::array<float, 5>>& sums);

/// Buoys and drags the particles of a set that is no liquid. They are too small to push back.
void immerse(ParticleSet& set, const BlockList<MotionLanes>& before, const Tiles& tiles, const Grid& grid);

}  // namespace froth::detail::liquid
