#pragma once

#include "rigid/wide/solver.hpp"

namespace froth::detail::wide {

/// Gives a manifold to each pair that touches or may do so in this step, drops the pairs that have parted, and wakes
/// what is about to be hit. A fast pair's manifold is made where its paths meet, so no body passes through another
/// and none is stopped by one that it would miss.
void updateManifolds(Context& context, const ISolver& solver);

}  // namespace froth::detail::wide
