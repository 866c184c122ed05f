#pragma once

#include "particles/extent.hpp"
#include "particles/grains.hpp"
#include "particles/particle_cast.hpp"

namespace froth::detail {

struct WorldState;

/// Particle collisions, and the scratch space that they keep between steps.
class CollisionPass {
public:
    /// After the particles have moved and before the bodies do: solves the grains, which load the bodies.
    void beforeBodies(WorldState& state, const Moment& now);
    /// Sweeps each colliding particle against the bodies' moves.
    void afterBodies(WorldState& state, const Moment& now);
    /// Both, for one set, among bodies that hold still and feel nothing.
    void alone(WorldState& state, Slot slot, const Moment& now);

private:
    enum class Bodies : std::uint8_t { Frozen, AboutToMove, Moved };

    void gather(WorldState& state, Slot slot, Bodies bodies, float seconds);
    void solveGrains(WorldState& state, Slot slot, Bodies bodies, float seconds);
    void sweep(WorldState& state, Slot slot, Bodies bodies, const Moment& now);
    void deliverKnocks(WorldState& state, ParticleSet& set);

    Extents extents_;
    Surfaces surfaces_;
    GrainSolver grains_;
    std::vector<Pose> starts_;  ///< of the bodies' centers, by slot
    std::vector<Obstacle> unpushed_;
    std::vector<std::vector<Knock>> knocks_;  ///< by block
};

}  // namespace froth::detail
