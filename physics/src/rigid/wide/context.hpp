#pragma once

#include "base/prefetch.hpp"
#include "base/thread_pool.hpp"
#include "rigid/islands.hpp"
#include "rigid/wide/state.hpp"

namespace froth::detail::wide {

/// What the threads found out about a pair. One thread then acts on it, in the pairs' order.
enum class PairEvent : std::uint8_t {
    None,
    // From the narrow phase.
    Parted,   ///< its boxes no longer overlap
    Changed,  ///< it has a new manifold, or has lost its own
    Sensing,
    // From the solver.
    Clear,
    Touches,
    Deep,  ///< it touches, and far into scenery or machinery
};

/// Why a body's way through the step must be looked at again.
enum class TunnelingRisk : std::uint8_t { None, Scenery, Machinery, Bullet };

/// A part, and either another or a piece of scenery.
struct FoundPair {
    Index part = none;
    Index other = none;  ///< a part, or the slot of the scenery
    Index piece = none;

    friend auto operator<=>(const FoundPair&, const FoundPair&) = default;
};

/// What every stage of the engine works on: its state, the world's tables, and scratch space.
struct Context {
    /// Shares out a loop, unless the scene is so small that threads would cost more than they save.
    template <class Work>
    void forRanges(std::size_t count, std::size_t leastGrain, const Work& work) {
        constexpr std::size_t runs = 16;
        if (!threaded) return work(std::size_t{0}, count);
        threads.forRanges(count, std::max(leastGrain, count / runs + 1), work);
    }

    template <class Work>
    void forEach(std::size_t count, std::size_t leastGrain, const Work& work) {
        forRanges(count, leastGrain, [&work](std::size_t first, std::size_t last) {
            for (std::size_t i = first; i < last; ++i) work(static_cast<Index>(i));
        });
    }

    [[nodiscard]] Slot slotOf(BodyIndex body) const { return state.bodies[body].slot; }
    [[nodiscard]] BodyId idOf(BodyIndex body) const { return table.slots.idAt(slotOf(body)); }
    [[nodiscard]] const BodyState& tableRowOf(BodyIndex body) const { return table.states[slotOf(body)]; }

    /// Follows the state's arrays.
    void fitRows() {
        resizeRows(state.bodies.size(), velocities, substepGains, moves, risks);
        resizeRows(state.parts.size(), outgrown);
    }

    State& state;
    BodyTable& table;
    const JointTable& joints;
    ThreadPool& threads;

    bool threaded = false;
    Islands islands{};

    // By body.
    std::vector<SpatialVector> velocities{};
    std::vector<SpatialVector> substepGains{};  ///< what the load adds to the velocity in a substep
    std::vector<SpatialVector> moves{};         ///< since the start of the step
    std::vector<TunnelingRisk> risks{};

    std::vector<BodyIndex> awake{};
    std::vector<BodyIndex> shifted{};  ///< they are not awake, but their boxes have moved
    IndexSet batchesToCull{};
    std::vector<std::uint8_t> outgrown{};  ///< by part: its tree does not have its fat box yet
    std::vector<PairEvent> pairEvents{};
    std::vector<Index> sensing{};
    std::vector<std::vector<FoundPair>> found{};
};

/// Calls `visit(index)` for each flag that is not zero. Most are, so they are skipped eight at a time.
template <class Flag, class Visit>
void forEachFlagged(const std::vector<Flag>& flags, const Visit& visit) {
    static_assert(sizeof(Flag) == 1);
    for (std::size_t i = 0; i < flags.size(); ++i) {
        for (std::uint64_t eight = 0; i + 8 < flags.size(); i += 8) {
            std::memcpy(&eight, &flags[i], 8);
            if (eight != 0) break;
        }
        if (flags[i] != Flag{}) visit(static_cast<Index>(i));
    }
}

}  // namespace froth::detail::wide
