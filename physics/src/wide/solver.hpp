#pragma once

#include "wide/gears.hpp"

namespace froth::detail::wide {

/// How often each pass of a substep is made.
struct Rounds {
    int usual = 1;
    int afterBounce = 1;  ///< when something has bounced off a body that others hold
};

/// Solves the graph's constraints for one step: it changes the context's velocities and moves, and the impulses of
/// the manifolds and links. A pair whose touch needs a look gets `PairNews::Solved`.
class ISolver {
public:
    virtual ~ISolver() = default;
    virtual void solve(Context& context, std::span<Gear> gears, Rounds rounds) = 0;
};

// The same source in `lanes/`, at two widths.
namespace plain {
std::unique_ptr<ISolver> makeSolver();
}
namespace avx2 {
std::unique_ptr<ISolver> makeSolver();
}

/// Whether the solver left the pair in touch. It takes more to part than to meet, so that rest does not flicker.
inline bool endsInTouch(const Pair& pair, const Manifold::Impulses& given) {
    return given.normal[0] + given.normal[1] > 0 || given.separation < (pair.touching ? 2 : 1) * pair.slop;
}

inline bool isDeep(const Pair& pair, const Manifold::Impulses& given) { return given.separation < -4 * pair.slop; }

}  // namespace froth::detail::wide
