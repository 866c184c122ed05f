#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// Does nothing if it is made already, if one of its bodies is not in the engine, or if none can move.
void createJoint(Context& context, Slot joint);
void destroyJoint(Context& context, Slot joint);
void updateJoint(Context& context, Slot joint);
/// Follows a change in what it does, or whether its bodies are awake.
void updateJointInGraph(State& state, Slot joint);

}  // namespace froth::detail::wide
