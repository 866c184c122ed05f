#pragma once

#include "tables/force_limit.hpp"
#include "world/world_state.hpp"

namespace froth::detail {

/// Up to a block of elements that have the same generators.
struct Batch {
    Lanes lanes{};
    const Attachments* generators = nullptr;
    const BodyId* bodies = nullptr;  ///< one for each lane; null for particles
    Slot set = 0;                    ///< for particles
    bool spinning = true;            ///< false if no element has any spin
    std::size_t firstParticle = 0;

    [[nodiscard]] Member member(const WorldData& data, std::size_t lane) const {
        return bodies != nullptr ? Member{.body = bodies[lane]}
                                 : Member{.set = data.particles.slots.idAt(set), .index = firstParticle + lane};
    }

    [[nodiscard]] ForceLimit limit(std::size_t lane) const {
        if (bodies == nullptr) return {};
        return ForceLimit::ofBody(lanes.motion->mass[lane], lanes.inertia(lane), lanes.moment.substepLength);
    }

    /// Whether every element can take its force.
    [[nodiscard]] bool allows(const ForceLanes& forces, bool hasTorque, InstructionSet instructions) const;

    /// The error for a generator that failed here.
    [[nodiscard]] StepError blame(const WorldData& data, const IForceGenerator& generator,
                                  std::optional<std::size_t> lane, std::string_view reason) const;
};

}  // namespace froth::detail
