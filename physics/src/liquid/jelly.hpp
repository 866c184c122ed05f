#pragma once

#include "liquid/places.hpp"

namespace froth::detail::liquid {

inline bool isJelly(const ParticleSet& set) { return set.def.liquid->shearModulus > 0 && !set.knots.empty(); }

/// Jelly is an elastic lattice of its own particles, so two lumps never merge. The grid only keeps it from being
/// squeezed, and from passing through other things.
///
/// Each square of the lattice is neo-Hookean, and moves in explicit steps short enough for its sound. The push that the
/// grid gave in the last substep acts all through those, so that a jelly at rest is in balance in each of them.
class JellySolver {
public:
    /// Before the splat. Replaces the moves that the forces gave.
    void move(const PlacedSet& placed, const Grid& grid);
    /// In place of the gather.
    static void gather(const PlacedSet& placed, const Grid& grid);

private:
    std::vector<Vec2> starts_;
    std::vector<Vec2>
        moves_;  ///< apart from the starts, so that rounding does not grow with the distance from the origin
    std::vector<Vec2> velocities_;
    std::vector<Vec2> gains_;  ///< of velocity in each cycle, from all but the lattice
    std::vector<Vec2> kicks_;
};

}  // namespace froth::detail::liquid
