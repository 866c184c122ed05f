#include "world/joint_edits.hpp"

namespace froth::detail {

JointId addJoint(WorldState& state, const JointDef& def) {
    JointState made = jointStateOf(state, def);
    JointTable& joints = state.data.joints;
    const JointId id = joints.slots.take(++state.lastSerial);
    resizeRows(joints.slots.size(), joints.states);
    for (const Slot body : made.bodies) state.data.bodies.edit(body).joints.push_back(id.slot);
    if (made.breakForce < forever) ++joints.breakable;
    joints.states[id.slot] = std::move(made);
    state.engine->addJoint(id.slot);
    return id;
}

void removeJoint(WorldState& state, JointId id) {
    JointTable& joints = state.data.joints;
    if (!joints.slots.holds(id)) return;
    const JointState& joint = joints.states[id.slot];
    for (const Slot other : std::vector(state.data.bodies.states[joint.a.slot].joints)) {
        if (joints.states[other].gearedA == id || joints.states[other].gearedB == id)
            removeJoint(state, joints.slots.idAt(other));
    }
    state.engine->removeJoint(id.slot);
    for (const Slot body : joint.bodies) std::erase(state.data.bodies.edit(body).joints, id.slot);
    if (joint.breakForce < forever) --joints.breakable;
    joints.slots.release(id.slot);
}

}  // namespace froth::detail
