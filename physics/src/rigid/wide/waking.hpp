#pragma once

#include "rigid/wide/context.hpp"

// Bodies are of one island if they are joined or have a manifold, so the solver never meets one that sleeps.

namespace froth::detail::wide {

void wakeIsland(Context& context, Slot body);
/// Wakes the body and, if it is static, what lies on it.
void wakeTouching(Context& context, Slot body);
void sleepIslands(Context& context, std::span<const SleepReadiness> readiness);

}  // namespace froth::detail::wide
