#pragma once

#include "rigid/wide/context.hpp"

// Bodies are of one island if they are joined or have a manifold, so the solver never meets one that sleeps.

namespace froth::detail::wide {

/// Returns the bodies that woke.
std::span<const Slot> wakeIsland(Context& context, Slot slot);
/// Wakes the body and, if it is static, what lies on it.
void wakeTouching(Context& context, Slot slot);
void sleepIslands(Context& context, FunctionRef<SleepReadiness(Slot)> readinessOf);

}  // namespace froth::detail::wide
