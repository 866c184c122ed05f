#include "step/stages.hpp"
#include "world/access.hpp"
#include "world/joint_edits.hpp"

namespace froth::detail {
namespace {

/// Whether a joint that should keep two dynamic bodies together has just let them fly far apart.
bool hasBurst(const JointState& joint, const BodyTable& bodies, float seconds) {
    constexpr float slowestBurst = 10;  // m/s
    const bool holdsTogether = joint.kind == JointKind::Revolute || joint.kind == JointKind::Weld ||
                               joint.kind == JointKind::Rope ||
                               (joint.kind == JointKind::Distance && joint.stiffness == 0);
    if (!holdsTogether || joint.b == BodyId{}) return false;
    const BodyState& a = bodies.states[joint.a.slot];
    const BodyState& b = bodies.states[joint.b.slot];
    if (a.activity != Activity::Awake || !a.takesForces() || !b.takesForces()) return false;
    const float apart = length(a.motion.center - b.motion.center);
    const float before = length(a.previous.position - b.previous.position);
    if (apart - before < slowestBurst * seconds) return false;
    const float farthest =
        length(joint.anchorA - a.inertia.localCenter) + length(joint.anchorB - b.inertia.localCenter) + joint.length;
    const float far = 1 + 2 * (farthest + a.inertia.reach + b.inertia.reach);
    return before <= far && apart > far;
}

}  // namespace

void reportBurstJoints(WorldState& state, const Moment& now) {
    const WorldData& data = state.data;
    if (data.def.engine != Engine::Box2D) return;
    data.joints.slots.forEach([&](Slot slot) {
        const JointState& joint = data.joints.states[slot];
        if (state.firstError || !hasBurst(joint, data.bodies, now.substepLength)) return;
        state.report(StepError(
            join("the joint between ", data.bodies.describe(joint.a.slot), " and ", data.bodies.describe(joint.b.slot),
                 " has flown apart: Engine::Box2D cannot hold so great a load with such light links; "
                 "use Engine::Wide, heavier links or more substeps"),
            {{}, joint.a, data.bodies.states[joint.a.slot].motion.center}));
    });
}

void breakJoints(WorldState& state, const Moment& /*now*/) {
    const JointTable& joints = state.data.joints;
    if (joints.breakable == 0) return;
    joints.slots.forEach([&](Slot slot) {
        const JointState& joint = joints.states[slot];
        if (joint.breakForce == forever) return;
        const float force = length(state.engine->reaction(slot).force);
        if (force <= joint.breakForce) return;
        const Vec2 point = state.data.bodies.states[joint.a.slot].pose().toWorld(joint.anchorA);
        const Body b = joint.b == BodyId{} ? Body{} : Access::handle<Body>(state, joint.b);
        state.breaks.push_back(
            {joints.slots.idAt(slot), nullptr, Access::handle<Body>(state, joint.a), b, point, force});
        removeJoint(state, joints.slots.idAt(slot));
    });
}

}  // namespace froth::detail
