#pragma once

#include "base/thread_pool.hpp"
#include "liquid/places.hpp"

namespace froth::detail::liquid {

/// Adds the set's particles to a count at the centers, but for those that a wall hides from one.
void countAtCenters(const PlacedSet& placed, const Grid& grid, Field& counts);

/// Whether the grid must solve for stresses besides the pressure.
inline bool resistsShear(const LiquidDef& def) { return def.viscosity > 0 || def.yieldStress > 0 || def.friction > 0; }

/// Moves mass and velocity between the particles and the grid, with bilinear weights (Zhu and Bridson, 2005).
class Transfers {
public:
    /// Fills in the faces' masses and velocities, and the count and the materials at the centers.
    void splat(std::span<const PlacedSet> sets, Grid& grid, ThreadPool& threads);

    /// Call it before the gathers.
    void prepareToGather(const Grid& grid);
    /// Gives each particle the change in the grid's velocity, and moves it with the grid.
    void gather(const PlacedSet& placed, const Grid& grid, ThreadPool& threads) const;

private:
    template <Stagger Samples>
    void splatFaces(std::span<const PlacedSet> sets, Grid& grid);
    void splatCenters(std::span<const PlacedSet> sets, Grid& grid);
    void gatherBlock(const PlacedSet& placed, std::size_t block, const Grid& grid) const;

    /// Two values for each face: its mass and momentum, and later a move and a velocity.
    std::array<Field, 2> pairs_;
    std::array<Field, 2> momenta_;
    Field setCounts_;
    std::array<Field, 5> materialSums_;
    float keptShare_ = 0;  ///< of a particle's own departure from the grid's velocity
};

}  // namespace froth::detail::liquid
