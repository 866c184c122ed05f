#pragma once

#include "force_limit.hpp"
#include "world_state.hpp"

namespace froth::detail {

/// Up to a block of elements that have the same generators.
struct Batch {
    Lanes lanes{};
    const Attachments* generators = nullptr;
    const BodyId* bodies = nullptr;  ///< one for each lane; null for particles
    Slot set = 0;                    ///< for particles
    bool spinning = true;  ///< false if no element has any spin

    [[nodiscard]] ForceLimit limit(std::size_t lane) const {
        if (bodies == nullptr) return {};
        return ForceLimit::ofBody(lanes.motion->mass[lane], lanes.inertia(lane), lanes.moment.substepLength);
    }

    /// The error for a generator that failed here.
    [[nodiscard]] std::string blame(const WorldData& data, const IForceGenerator& generator, std::optional<std::size_t> lane, std::string_view reason) const;
};

/// Runs the generators that take one element at a time.
class ElementPass {
public:
    /// Checks each generator's parameters and calls its `prepare`.
    static void prepare(WorldState& state);

    static bool isNeeded(const GeneratorTable& table, const Attachments& generators);

    /// Sets `forces` to their sum, and hands what they push back with to the bodies.
    static void run(WorldState& state, const Batch& batch, ForceLanes& forces);
};

/// Queues a push on a body from inside a generator. Throws if it is too large.
void pushBack(WorldState& state, Slot body, const Wrench& wrench);

}  // namespace froth::detail
