#pragma once

#include <froth/detail/vectorize.hpp>
#include "base/thread_pool.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail {

/// Where some particles began a substep, the longest of their moves and the sum, and the largest radius.
struct Extent {
    Bounds starts;
    float move = 0;
    float moves = 0;
    float radius = 0;

    void include(const Extent& other);
};

/// Measures a set on all threads, in parts that do not depend on their number.
class Extents {
public:
    Extent measure(const ParticleSet& set, const BlockList<MotionLanes>& before, ThreadPool& threads,
                   InstructionSet instructions);

private:
    std::vector<Extent> parts_;
};

}  // namespace froth::detail
