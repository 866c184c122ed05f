#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// Reports what began or ceased to touch in the solver, and how hard.
void noteTouches(Context& context);
/// The same for sensors, along the paths that the bodies took: one that crosses a thin sensor begins and ends at once.
void noteSensors(Context& context);

}  // namespace froth::detail::wide
