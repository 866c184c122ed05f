#pragma once

#include <froth/detail/vectorize.hpp>
#include "base/thread_pool.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail {

/// The fewest blocks that are worth handing to another thread.
inline constexpr std::size_t blocksPerTask = 24;

/// Forgets the last step's events, and removes the particles that were killed since.
void beginStep(ParticleSet& set, const Moment& now);

/// Holds the set to its top speed.
void capSpeeds(ParticleSet& set, const Moment& now, ThreadPool& threads, InstructionSet instructions);

/// Removes the particles whose life is over.
void age(ParticleSet& set, const Moment& now, ThreadPool& threads, InstructionSet instructions);

}  // namespace froth::detail
