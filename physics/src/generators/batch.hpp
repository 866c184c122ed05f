#pragma once

#include <froth/detail/vectorize.hpp>
#include <froth/step_error.hpp>
#include "tables/force_limit.hpp"
#include "tables/member.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail {

/// One of the states at which an integrator asks for the forces of a substep.
struct Trial {
    float weight = 1;  ///< of its forces, in the substep
    bool first = true;
};

/// How a generator failed on a batch.
struct GeneratorFault {
    const IForceGenerator* generator = nullptr;
    std::optional<std::size_t> lane;  ///< if it is known
    std::string reason;
};

/// Up to a block of elements that have the same generators.
struct Batch {
    Lanes lanes{};
    const Attachments* generators = nullptr;
    const BodyId* bodies = nullptr;    ///< one for each lane; null for particles
    const ParticleSet* set = nullptr;  ///< null for bodies
    ParticlesId setId{};
    bool spinning = true;  ///< false if no element has any spin
    std::size_t firstParticle = 0;
    Trial trial{};

    [[nodiscard]] Member member(std::size_t lane) const {
        return bodies != nullptr ? Member{.body = bodies[lane]} : Member{.set = setId, .index = firstParticle + lane};
    }

    [[nodiscard]] ForceLimit limit(std::size_t lane) const {
        if (bodies == nullptr) return {};
        return ForceLimit::ofBody(lanes.motion->mass[lane], lanes.inertia(lane), lanes.moment.substepLength);
    }

    /// Whether every element can take its force.
    [[nodiscard]] bool allows(const ForceLanes& forces, bool hasTorque, InstructionSet instructions) const;

    /// The error that names the generator and the element.
    [[nodiscard]] StepError errorFor(const GeneratorFault& fault, const BodyTable& bodyTable,
                                     const ParticleTable& particleTable) const;
};

}  // namespace froth::detail
