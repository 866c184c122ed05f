#pragma once

#include "particles/extent.hpp"
#include "particles/grains.hpp"
#include "particles/particle_cast.hpp"
#include "rigid/rigid_engine.hpp"

namespace froth::detail {

/// One set in one substep, after its particles have made their moves.
struct CollisionTask {
    ParticleSet& set;
    const BlockList<MotionLanes>& before;  ///< the moves
    BodyTable& bodies;
    Moment now;
    ThreadPool& threads;
    InstructionSet instructions;
};

/// Collides particles with bodies and with each other. It holds only scratch space.
class ParticleCollider {
public:
    enum class Bodies : std::uint8_t {
        Frozen,  ///< they hold still and feel nothing
        AboutToMove,
        Moved,  ///< from where `noteStarts` saw them
    };

    void noteStarts(const BodyTable& bodies);

    /// Corrects the grains' moves, and adds to the loads of the bodies that they lean on. With an engine, the bodies
    /// that it calls free are expected to follow their loads.
    void solveGrains(const CollisionTask& task, Bodies bodies, const IRigidEngine* engine);

    /// Casts each particle against the bodies' moves. Returns the bodies, with the velocities that this leaves them.
    std::span<const Obstacle> castParticles(const CollisionTask& task, Bodies bodies);

private:
    void gather(const CollisionTask& task, Bodies bodies);
    void resolveContacts(ParticleSet& set, const BodyTable& bodies);

    Extents extents_;
    Surfaces surfaces_;
    GrainSolver grains_;
    std::vector<Pose> starts_;  ///< of the bodies' centers, by slot
    std::vector<Obstacle> unpushed_;
    std::vector<std::vector<ParticleContact>> contacts_;  ///< by block
};

}  // namespace froth::detail
