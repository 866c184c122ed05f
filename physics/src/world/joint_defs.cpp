#include "base/allowed.hpp"
#include "world/access.hpp"
#include "world/joint_edits.hpp"

namespace froth::detail {
namespace {

constexpr Allowed strength{0, 1e15f};
constexpr Allowed cordLength{0.005f, limits::maxPosition, "m"};

class Reader {
public:
    explicit Reader(const WorldState& state) : state_(state) {}

    JointState operator()(const RevoluteJoint& def) const { return driven(pinned(JointKind::Revolute, def), def); }
    JointState operator()(const PrismaticJoint& def) const { return sliding(JointKind::Prismatic, def); }
    JointState operator()(const DistanceJoint& def) const { return sprung(cord(JointKind::Distance, def), def); }
    JointState operator()(const RopeJoint& def) const { return cord(JointKind::Rope, def); }
    JointState operator()(const WeldJoint& def) const { return sprung(pinned(JointKind::Weld, def), def); }
    JointState operator()(const FrictionJoint& def) const { return bounded(pinned(JointKind::Friction, def), def); }

    JointState operator()(const WheelJoint& def) const { return sprung(sliding(JointKind::Wheel, def), def); }

    JointState operator()(const PulleyJoint& def) const {
        if (def.b == Body{}) fail("PulleyJoint.b is not set, but a pulley needs two bodies");
        require("PulleyJoint.groundA", def.groundA, allowed::position);
        require("PulleyJoint.groundB", def.groundB, allowed::position);
        require("PulleyJoint.ratio", def.ratio, {1e-3f, 1e3f});
        JointState joint = spanning(JointKind::Pulley, def);
        joint.groundA = def.groundA;
        joint.groundB = def.groundB;
        joint.ratio = def.ratio;
        joint.length = length(poseOf(def.a).toWorld(joint.anchorA) - def.groundA) +
                       def.ratio * length(poseOf(def.b).toWorld(joint.anchorB) - def.groundB);
        if (def.length) require("PulleyJoint.length", *def.length, {.min = 0, .unit = "m"});
        joint.length = def.length.value_or(joint.length);
        return joint;
    }

    JointState operator()(const GearJoint& def) const {
        require("the size of GearJoint.ratio", std::fabs(def.ratio), {1e-3f, 1e3f});
        const JointState& first = geared("GearJoint.a", def.a);
        const JointState& second = geared("GearJoint.b", def.b);
        if (first.a == second.a) fail("GearJoint.a and GearJoint.b hold the same body, but must hold two");
        JointState joint{.kind = JointKind::Gear,
                         .a = first.a,
                         .b = second.a,
                         .collide = def.collide,
                         .ratio = def.ratio,
                         .gearedA = def.a.id(),
                         .gearedB = def.b.id(),
                         .bodies = first.bodies};
        for (const Slot body : second.bodies) {
            if (std::ranges::count(joint.bodies, body) == 0) joint.bodies.push_back(body);
        }
        return joint;
    }

    JointState operator()(const MotorJoint& def) const {
        JointState joint = bounded(between(JointKind::Motor, def), def);
        if (def.target) requireTarget(*def.target);
        joint.target = def.target.value_or(Pose{poseOf(def.b).toLocal(def.a.position()), joint.restAngle});
        return joint;
    }

private:
    static Pose poseOf(const Body& body) { return body == Body{} ? Pose{} : body.pose(); }

    template <class HandleType>
    void requireHere(std::string_view what, const HandleType& handle) const {
        if (!handle.valid()) fail(what, " is not set, or is gone");
        if (&worldOf(handle) != &state_) fail(what, " belongs to another world");
    }

    static Vec2 anchorOf(std::string_view what, const OptionalPoint& given, const Body& body) {
        if (!given && body == Body{}) fail(what, " is not set, but is needed when there is no body b");
        if (given) require(what, *given, allowed::position);
        return given ? *given : body.centerOfMass();
    }

    [[nodiscard]] const JointState& geared(std::string_view what, const Joint& handle) const {
        requireHere(what, handle);
        const JointState& joint = state_.data.joints.states[handle.id().slot];
        if (joint.kind != JointKind::Revolute && joint.kind != JointKind::Prismatic)
            fail(what, " must be a revolute or prismatic joint");
        if (state_.data.bodies.states[joint.a.slot].type != BodyType::Dynamic)
            fail(what, " must have a dynamic body as its a");
        return joint;
    }

    template <class Def>
    [[nodiscard]] JointState between(JointKind kind, const Def& def) const {
        requireHere("the joint's body a", def.a);
        if (def.b != Body{}) requireHere("the joint's body b", def.b);
        if (def.a == def.b) fail("the joint's bodies a and b are the same, but must be two");
        if (!(def.breakForce > 0)) fail("the joint's breakForce is ", def.breakForce, ", but must be above 0");
        JointState joint{.kind = kind,
                         .a = def.a.id(),
                         .b = def.b.id(),
                         .restAngle = def.a.angle() - poseOf(def.b).angle,
                         .breakForce = def.breakForce,
                         .collide = def.collide,
                         .bodies = {def.a.id().slot}};
        if (def.b != Body{}) joint.bodies.push_back(def.b.id().slot);
        return joint;
    }

    template <class Def>
    [[nodiscard]] JointState pinned(JointKind kind, const Def& def) const {
        JointState joint = between(kind, def);
        if (def.local) return framed(joint, *def.local, def.anchor.has_value());
        const Vec2 anchor = anchorOf("the joint's anchor", def.anchor, def.a);
        joint.anchorA = poseOf(def.a).toLocal(anchor);
        joint.anchorB = poseOf(def.b).toLocal(anchor);
        return joint;
    }

    template <class Def>
    [[nodiscard]] JointState spanning(JointKind kind, const Def& def) const {
        JointState joint = between(kind, def);
        if (def.local) return framed(joint, *def.local, def.anchorA || def.anchorB);
        joint.anchorA = poseOf(def.a).toLocal(anchorOf("the joint's anchorA", def.anchorA, def.a));
        joint.anchorB = poseOf(def.b).toLocal(anchorOf("the joint's anchorB", def.anchorB, def.b));
        return joint;
    }

    template <class Def>
    [[nodiscard]] JointState cord(JointKind kind, const Def& def) const {
        JointState joint = spanning(kind, def);
        joint.length =
            def.length.value_or(length(poseOf(def.a).toWorld(joint.anchorA) - poseOf(def.b).toWorld(joint.anchorB)));
        require("the joint's length", joint.length, cordLength);
        return joint;
    }

    template <class Def>
    [[nodiscard]] JointState sliding(JointKind kind, const Def& def) const {
        JointState joint = driven(pinned(kind, def), def);
        const Vec2 axis = def.local ? def.local->axis : def.axis;
        require("the length of the joint's axis", length(axis), {.min = 1e-9f});
        joint.axis = def.local ? normalize(axis) : rotate(normalize(axis), -poseOf(def.b).angle);
        if (def.local && nearlyEqual(axis, joint.axis)) joint.axis = axis;  // one that was read back keeps its bits
        return joint;
    }

    static JointState framed(JointState joint, const JointFrames& local, bool anchoredToo) {
        if (anchoredToo) fail("the joint has both an anchor and local frames, but may have only one of them");
        require("JointFrames.anchorA", local.anchorA, allowed::position);
        require("JointFrames.anchorB", local.anchorB, allowed::position);
        require("JointFrames.angle", local.angle, allowed::angle);
        joint.anchorA = local.anchorA;
        joint.anchorB = local.anchorB;
        joint.restAngle = local.angle;
        return joint;
    }

    template <class Def>
    static JointState sprung(JointState joint, const Def& def) {
        require("the joint's stiffness", def.stiffness, strength);
        require("the joint's damping", def.damping, strength);
        joint.stiffness = def.stiffness;
        joint.damping = def.damping;
        return joint;
    }

    template <class Def>
    static JointState driven(JointState joint, const Def& def) {
        requireDrive(joint.kind, def.limits, def.motor);
        joint.limits = def.limits;
        joint.motor = def.motor;
        return joint;
    }

    template <class Def>
    static JointState bounded(JointState joint, const Def& def) {
        require("the joint's maxForce", def.maxForce, strength);
        require("the joint's maxTorque", def.maxTorque, strength);
        joint.maxForce = def.maxForce;
        joint.maxTorque = def.maxTorque;
        return joint;
    }

    const WorldState& state_;
};

}  // namespace

JointState jointStateOf(const WorldState& state, const JointDef& def) { return std::visit(Reader(state), def); }

void requireDrive(JointKind kind, const std::optional<Limits>& limits, const std::optional<Motor>& motor) {
    if (kind != JointKind::Revolute && kind != JointKind::Prismatic && kind != JointKind::Wheel) {
        fail("only a revolute, prismatic or wheel joint has limits and a motor");
    }
    if (limits) {
        require("Limits.lower", limits->lower, {-1e6f, 1e6f});
        require("Limits.upper", limits->upper, {limits->lower, 1e6f});
    }
    if (!motor) return;
    require("Motor.speed", motor->speed, {-1e4f, 1e4f});
    require("Motor.maxTorque", motor->maxTorque, strength);
    require("Motor.maxForce", motor->maxForce, strength);
    const bool slides = kind == JointKind::Prismatic;
    if ((slides ? motor->maxTorque : motor->maxForce) != 0) {
        fail(slides ? "a prismatic joint's motor takes maxForce, not maxTorque"
                    : "this joint's motor takes maxTorque, not maxForce");
    }
}

void requireTarget(const Pose& target) {
    require("the target's position", target.position, allowed::position);
    require("the target's angle", target.angle, allowed::angle);
}

}  // namespace froth::detail
