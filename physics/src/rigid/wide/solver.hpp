#pragma once

#include "geometry/time_of_impact.hpp"
#include "rigid/wide/mechanisms/mechanisms.hpp"
#include "rigid/wide/turning.hpp"

namespace froth::detail::wide {

/// Which of a batch of pairs need a look, with a bit for each.
struct CullResult {
    static constexpr Index batchSize = 64;

    std::uint64_t parted = 0;              ///< their boxes no longer overlap
    std::uint64_t stale = 0;               ///< their bodies have moved too far against each other, or are about to
    std::uint64_t slow = 0;                ///< a new manifold may be kept
    std::array<float, batchSize> margins;  ///< how near a miss must be to get a manifold
};

/// How often each pass of a substep is made.
struct Iterations {
    int usual = 1;
    int afterBounce = 1;  ///< when something has bounced off a body that others hold
};

/// The work that runs in vector lanes.
class ISolver {
public:
    virtual ~ISolver() = default;
    /// `first` is the first pair of a batch. Threads may call it at once.
    virtual void cull(const State& state, Index first, CullResult& culled) const = 0;
    /// Solves the graph's constraints for one step: it changes the context's velocities and moves, and the impulses of
    /// the manifolds and joints. A pair whose touch needs a look gets an event.
    virtual void solve(Context& context, Mechanisms& mechanisms, Iterations iterations) = 0;
};

// The same source in `lanes/`, at two widths.
namespace plain {
std::unique_ptr<ISolver> makeSolver();
}
namespace avx2 {
std::unique_ptr<ISolver> makeSolver();
}

}  // namespace froth::detail::wide
