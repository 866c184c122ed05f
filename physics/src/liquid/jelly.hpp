#pragma once

#include "liquid/places.hpp"

namespace froth::detail::liquid {

inline bool isJelly(const ParticleSet& set) { return set.def.liquid->shearModulus > 0 && !set.knots.empty(); }

/// Jelly is an elastic lattice of its own particles, so two lumps never merge. The grid only keeps it from being
/// squeezed, and from passing through other things.
///
/// Each square of the lattice is neo-Hookean, and is solved implicitly. The push that the grid gave in the last
/// substep is part of that solve, and the grid then corrects it (Goda, 1979), so a jelly at rest is in balance.
class JellySolver {
public:
    /// Before the splat. Adds the elastic forces to the velocities.
    void solve(const PlacedSet& placed, const Grid& grid);
    /// In place of the gather.
    static void gather(const PlacedSet& placed, const Grid& grid);

private:
    /// The mass matrix plus `stiffness` times that of the lattice, over a particle's mass.
    void multiply(const JellySquares& squares, float stiffness, const std::vector<Vec2>& x,
                  std::vector<Vec2>& product) const;

    std::vector<std::array<Vec2, 2>> slopes_;  ///< of each square's area by its first two corners, in spacings
    std::vector<Vec2> velocities_;
    std::vector<Vec2> residual_;
    std::vector<Vec2> direction_;
    std::vector<Vec2> product_;
};

}  // namespace froth::detail::liquid
