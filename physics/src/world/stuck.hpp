#pragma once

#include "tables/body_table.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail {

/// Takes the particles that stick to a body along, before that body is put at `to`.
void carryStuckParticles(ParticleTable& particles, const BodyTable& bodies, Slot slot, const Pose& to);

}  // namespace froth::detail
