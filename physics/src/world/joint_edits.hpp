#pragma once

#include <froth/joint_defs.hpp>
#include "world/world_state.hpp"

namespace froth::detail {

/// Checks the definition, and puts it in its bodies' frames.
JointState jointStateOf(const WorldState& state, const JointDef& def);

void requireDrive(JointKind kind, const std::optional<Limits>& limits, const std::optional<Motor>& motor);
void requireTarget(const Pose& target);

JointId addJoint(WorldState& state, const JointDef& def);
/// Takes with it the gears that are built on it.
void removeJoint(WorldState& state, JointId id);

}  // namespace froth::detail
