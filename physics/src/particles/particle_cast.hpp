#pragma once

// One particle's move through a substep, cast against each surface in that surface's own frame.

#include "particles/surfaces.hpp"

namespace froth::detail {

/// How a particle met a body, with all that is needed to work out the impulse again.
struct ParticleContact {
    std::uint32_t particle = 0;
    std::uint32_t obstacle = 0;
    Vec2 point{};  ///< of the particle's center
    Vec2 normal{};
    Vec2 velocity{};  ///< of the particle, before
    Vec2 change{};    ///< to that, if the body does not give
    float press = 0;  ///< the speed toward the surface that forces added in this substep
    float when = 0;   ///< the share of the substep that had passed
    bool sticks = false;
    bool isHit = false;  ///< it arrived, and was not just resting there

    /// The change in the particle's velocity against the surface.
    [[nodiscard]] Vec2 response(Vec2 relative, const CollisionDef& def) const;
};

struct ParticleMove {
    std::uint32_t particle = 0;
    Vec2 from{};
    Vec2 to{};
    Vec2 velocity{};
    Vec2 gain{};  ///< of velocity, from forces in this substep
    float radius = 0;
    float remaining = 1;  ///< the share of the substep that it moves for
};

/// What all the casts of a set share.
struct ParticleCaster {
    const Surfaces& surfaces;
    const BodyTable& bodies;
    const ParticlesDef& set;
    float seconds;

    /// Corrects where the move ends and its velocity, and returns whether it met anything. Contacts are added to the
    /// list if they push a body or are hits.
    bool cast(ParticleMove& move, std::vector<ParticleContact>& contacts) const;
};

}  // namespace froth::detail
