#pragma once

#include "particles/extent.hpp"
#include "particles/grains.hpp"
#include "particles/particle_cast.hpp"
#include "rigid/rigid_engine.hpp"

namespace froth::detail {

/// Sets in one substep, after their particles have made their moves. They meet the same bodies in the same way.
struct CollisionTask {
    std::span<const MovedSet> sets;
    BodyTable& bodies;
    const IRigidEngine& engine;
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
        Moved,  ///< since the start of the substep
    };

    /// Call it once the bodies have moved, before the casts.
    void noteMoves(const BodyTable& bodies);

    /// Corrects the grains' moves, and adds to the loads of the bodies that they lean on. With `followLoads`, the
    /// bodies that the engine calls free are expected to follow their loads.
    void solveGrains(const CollisionTask& task, Bodies bodies, bool followLoads);

    /// Casts each particle of one set against the bodies' moves. Returns the bodies, with the velocities that this
    /// leaves them. `liquidCells` is not 0 for the particles of a liquid whose pressure has pushed for them.
    std::span<const Obstacle> castParticles(const CollisionTask& task, Bodies bodies,
                                            std::span<const std::uint32_t> liquidCells);
    /// After that: notes the particles that have entered a sensor.
    void findEntries(const CollisionTask& task) const;

private:
    void gather(const CollisionTask& task, Bodies bodies);
    void resolveContacts(const CollisionTask& task, std::span<const std::uint32_t> liquidCells);

    Extents extents_;
    Surfaces surfaces_;
    GrainSolver grains_;
    std::vector<Slot> nearby_;
    float fastestSurface_ = 0;   ///< m/s
    float farthestSurface_ = 0;  ///< m in the substep
    std::vector<Obstacle> unpushed_;
    std::vector<std::vector<ParticleContact>> contacts_;  ///< by block
};

}  // namespace froth::detail
