#pragma once

#include "generators/batch.hpp"
#include "world/world_state.hpp"

namespace froth::detail {

/// Blocks to fetch into the cache while the generators run.
using PrefetchBlocks = std::array<const MotionLanes*, 2>;

/// Runs the generators that take one element at a time.
class ElementPass {
public:
    /// Checks each generator's parameters and calls its `prepare`.
    static void prepare(WorldState& state, const Moment& now);

    /// Checks a generator that is about to be put on one element, and calls its `added`.
    static void introduce(WorldState& state, const Member& member, const Stored<IForceGenerator>& generator);

    static bool isNeeded(const GeneratorTable& table, const Attachments& generators);

    /// Sets `forces` to their sum, and hands what they push back with to the bodies.
    static void run(WorldState& state, const Batch& batch, BlockForces& forces, PrefetchBlocks upcoming);

private:
    static void generateAll(WorldState& state, const Batch& batch, Slot slot, PrefetchBlocks upcoming,
                            ForceLanes& given);
};

/// Queues a push on a body from inside a generator. Throws if it is too large.
void pushBack(WorldState& state, Slot body, const Wrench& wrench);

}  // namespace froth::detail
