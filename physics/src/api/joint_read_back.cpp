#include <froth/definitions.hpp>
#include "world/access.hpp"
#include "world/joint_edits.hpp"

namespace froth {
namespace {

using namespace detail;

/// In the order of `JointKind`.
template <std::size_t... Index>
JointDef blankDef(JointKind kind, std::index_sequence<Index...> /*all*/) {
    return std::array{JointDef(std::in_place_index<Index>)...}[static_cast<std::size_t>(kind)];
}

void fill(GearJoint& def, const JointState& joint, const WorldState& state) {
    def = {Access::handle<Joint>(state, joint.gearedA), Access::handle<Joint>(state, joint.gearedB), joint.ratio,
           joint.collide};
}

/// Anchors in the world are easier to read, so they are given if they make the very same joint.
template <class Def>
void fillAnchors(Def& def, const JointState& joint, const WorldState& state) {
    const Pose b = def.b == Body{} ? Pose{} : def.b.pose();
    Def plain = def;
    if constexpr (requires { def.anchor; }) {
        plain.anchor = b.toWorld(joint.anchorB);
    } else {
        plain.anchorA = def.a.pose().toWorld(joint.anchorA);
        plain.anchorB = b.toWorld(joint.anchorB);
    }
    if constexpr (requires { def.axis; }) plain.axis = rotate(joint.axis, b.angle);
    def.local = {joint.anchorA, joint.anchorB, joint.axis, joint.restAngle};
    try {
        const JointState made = jointStateOf(state, plain);
        if (JointFrames{made.anchorA, made.anchorB, made.axis, made.restAngle} == def.local) def = plain;
    } catch (const Error&) {  // the bodies have strayed past the limits, where only the local anchors will do
    }
}

template <class Def>
void fill(Def& def, const JointState& joint, const WorldState& state) {
    def.a = Access::handle<Body>(state, joint.a);
    if (joint.b != BodyId{}) def.b = Access::handle<Body>(state, joint.b);
    def.breakForce = joint.breakForce;
    def.collide = joint.collide;
    if constexpr (requires { def.limits; }) std::tie(def.limits, def.motor) = std::tie(joint.limits, joint.motor);
    if constexpr (requires { def.length; }) def.length = joint.length;
    if constexpr (requires { def.damping; })
        std::tie(def.stiffness, def.damping) = std::tie(joint.stiffness, joint.damping);
    if constexpr (requires { def.maxForce; })
        std::tie(def.maxForce, def.maxTorque) = std::tie(joint.maxForce, joint.maxTorque);
    if constexpr (requires { def.ratio; })
        std::tie(def.groundA, def.groundB, def.ratio) = std::tie(joint.groundA, joint.groundB, joint.ratio);
    if constexpr (requires { def.target; }) {
        def.target = joint.target;
    } else {
        fillAnchors(def, joint, state);
    }
}

}  // namespace

JointDef defOf(const Joint& joint) {
    const WorldState& state = worldOf(joint);
    const JointState& made = state.data.joints.states[joint.id().slot];
    JointDef def = blankDef(made.kind, std::make_index_sequence<std::variant_size_v<JointDef>>{});
    std::visit([&](auto& kind) { fill(kind, made, state); }, def);
    return def;
}

}  // namespace froth
