#pragma once

// Particles that collide with each other. Sequential impulses with warm starting (Catto, 2005) let a pile carry its
// weight and come to rest; overlap is then taken out of the positions alone, so that it adds no energy.

#include <froth/detail/neighbor_grid.hpp>
#include "base/thread_pool.hpp"
#include "particles/surfaces.hpp"

namespace froth::detail {

/// A set that has just made its moves from `before`.
struct MovedSet {
    ParticleSet* set = nullptr;
    const BlockList<MotionLanes>* before = nullptr;
};

class GrainSolver {
public:
    /// Corrects the moves of sets whose grains all meet, and pushes the obstacles.
    void solve(std::span<const MovedSet> sets, Surfaces& surfaces, float seconds, ThreadPool& threads);

private:
    struct Grain {
        Vec2 start{};
        Vec2 velocity{};
        float inverseMass = 0;
        float radius = 0;
        Vec2 end{};
        std::uint32_t index = 0;  ///< in its set
        std::uint32_t set = 0;
        std::uint32_t seed = 0;
        float gain = 0;  ///< of speed, from forces in this substep
        bool crowded = false;
    };

    /// Between grain `a` and grain `b`, or at a wall obstacle `b`.
    struct Contact {
        std::uint32_t a = 0;
        std::uint32_t b = 0;
        Vec2 normal{};     ///< toward a
        float leeway = 0;  ///< the closing speed that just uses up the gap
        float normalMass = 0;
        float tangentMass = 0;
        float gap = 0;
        float closing = 0;  ///< before solving
        GrainImpulse impulse{};
        float friction = 0;
    };

    /// A run of the sorted grains, with the contacts that they found. How they are cut up depends only on their number.
    struct alignas(64) Band {
        std::uint32_t first = 0;
        std::uint32_t end = 0;
        std::vector<Contact> inner;  ///< of two of its own grains, which threads can solve band by band
        std::vector<Contact> outer;
        std::vector<Contact> walls;
    };

    template <class Visit>
    void forEachBand(const Visit& visit);
    template <class Visit>
    void forEachPair(const Visit& visit);
    /// Calls `visit(contact, velocity of a against b, whether b is a wall)` for each, and gives `a` the impulse that
    /// it returns.
    template <class Visit>
    void forEachContact(std::span<Obstacle> obstacles, const Visit& visit);

    void sortIntoCells();
    void findPairs(Band& band, float seconds) const;
    void findWalls(Band& band, const Surfaces& surfaces, float seconds) const;
    void warmStart(std::span<Obstacle> obstacles);
    void separate(std::span<const Obstacle> obstacles, float seconds);
    void bounceAndRemember(std::span<Obstacle> obstacles);
    [[nodiscard]] GrainImpulses& keptFor(const Contact& contact, bool atWall) const;
    [[nodiscard]] const CollisionDef& defOf(const Grain& grain) const { return sets_[grain.set].set->def.collision; }

    std::span<const MovedSet> sets_;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> members_;  ///< each grain's set and index there
    ThreadPool* threads_ = nullptr;
    NeighborGrid grid_;
    std::vector<Grain> grains_;  ///< in the grid's order
    std::vector<Band> bands_;
    float largestRadius_ = 0;
};

}  // namespace froth::detail
