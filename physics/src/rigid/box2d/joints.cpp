#include "rigid/box2d/joints.hpp"

namespace froth::detail {
namespace {

b2Body* makeGround(b2World& world) {
    b2BodyDef def;
    def.userData.pointer = worldSlot;
    return world.CreateBody(&def);
}

template <class B2Joint>
void drive(B2Joint& joint, const std::optional<Limits>& limits, const std::optional<Motor>& motor) {
    joint.EnableLimit(limits.has_value());
    if (limits) joint.SetLimits(limits->lower, limits->upper);
    joint.EnableMotor(motor.has_value());
    if (!motor) return;
    joint.SetMotorSpeed(motor->speed);
    if constexpr (std::same_as<B2Joint, b2PrismaticJoint>) {
        joint.SetMaxMotorForce(motor->maxForce);
    } else {
        joint.SetMaxMotorTorque(motor->maxTorque);
    }
}

}  // namespace

Joints::Joints(b2World& world, const BodyTable& table, const JointTable& joints, const std::vector<b2Body*>& bodies)
    : world_(world), table_(table), joints_(joints), bodies_(bodies), ground_(makeGround(world)) {}

void Joints::create(Slot slot) {
    made_.resize(joints_.states.size());
    const auto isMade = [this](Slot joint) { return made_[joint] != nullptr; };
    if (isMade(slot) || !canSimulate(joints_.states[slot], table_, isMade)) return;
    made_[slot] = make(joints_.states[slot]);
    solved_.resize(made_.size());
    solved_[slot] = false;
    unsolved_.push_back(slot);
    update(slot);
}

void Joints::destroy(Slot slot) {
    if (made_[slot] != nullptr) world_.DestroyJoint(std::exchange(made_[slot], nullptr));
}

template <class Def>
b2Joint* Joints::finish(Def& def, const JointState& joint) {
    def.bodyA = joint.b == BodyId{} ? ground_ : bodies_[joint.b.slot];
    def.bodyB = bodies_[joint.a.slot];
    def.collideConnected = joint.collide;
    if constexpr (requires { def.localAnchorA; }) {
        def.localAnchorA = toB2(joint.anchorB - centerOf(joint.b));
        def.localAnchorB = toB2(joint.anchorA - centerOf(joint.a));
    }
    if constexpr (requires { def.referenceAngle; }) def.referenceAngle = joint.restAngle;
    if constexpr (requires { def.localAxisA; }) def.localAxisA = toB2(joint.axis);
    if constexpr (requires { def.stiffness; }) {
        def.stiffness = joint.stiffness;
        def.damping = joint.damping;
    }
    if constexpr (requires { def.maxForce; }) {
        def.maxForce = joint.maxForce;
        def.maxTorque = joint.maxTorque;
    }
    return world_.CreateJoint(&def);
}

b2Joint* Joints::make(const JointState& joint) {
    const auto plain = [&](auto def) { return finish(def, joint); };
    switch (joint.kind) {
        case JointKind::Revolute:
            return plain(b2RevoluteJointDef{});
        case JointKind::Prismatic:
            return plain(b2PrismaticJointDef{});
        case JointKind::Weld:
            return plain(b2WeldJointDef{});
        case JointKind::Wheel:
            return plain(b2WheelJointDef{});
        case JointKind::Motor:
            return plain(b2MotorJointDef{});
        case JointKind::Friction:
            return plain(b2FrictionJointDef{});
        case JointKind::Distance:
        case JointKind::Rope: {
            b2DistanceJointDef def;
            def.length = joint.length;
            if (joint.stiffness == 0) def.maxLength = joint.length;
            if (joint.stiffness == 0 && joint.kind == JointKind::Distance) def.minLength = joint.length;
            return finish(def, joint);
        }
        case JointKind::Pulley: {
            // Box2D's sides are ours swapped, so its sum is ours over the ratio.
            b2PulleyJointDef def;
            def.groundAnchorA = toB2(joint.groundB);
            def.groundAnchorB = toB2(joint.groundA);
            def.ratio = 1 / joint.ratio;
            def.lengthA = joint.length / joint.ratio;
            return finish(def, joint);
        }
        case JointKind::Gear:
            break;
    }
    b2GearJointDef def;
    def.joint1 = made_[joint.gearedB.slot];
    def.joint2 = made_[joint.gearedA.slot];
    def.ratio = 1 / joint.ratio;
    return finish(def, joint);
}

b2Vec2 Joints::offsetOf(const JointState& joint) const {
    return toB2(joint.target.toWorld(centerOf(joint.a)) - centerOf(joint.b));
}

void Joints::update(Slot slot) {
    const JointState& joint = joints_.states[slot];
    b2Joint* made = made_[slot];
    if (made == nullptr) return;
    if (joint.kind == JointKind::Revolute) drive(*static_cast<b2RevoluteJoint*>(made), joint.limits, joint.motor);
    if (joint.kind == JointKind::Prismatic) drive(*static_cast<b2PrismaticJoint*>(made), joint.limits, joint.motor);
    if (joint.kind == JointKind::Wheel) {
        // Without a spring, Box2D's axle would slide freely.
        drive(*static_cast<b2WheelJoint*>(made), joint.stiffness == 0 ? Limits{} : joint.limits, joint.motor);
    }
    if (joint.kind == JointKind::Motor) {
        static_cast<b2MotorJoint*>(made)->SetLinearOffset(offsetOf(joint));
        static_cast<b2MotorJoint*>(made)->SetAngularOffset(joint.target.angle);
    }
}

void Joints::noteStep(float seconds) {
    std::erase_if(unsolved_, [this](Slot slot) {
        if (made_[slot] == nullptr) return true;
        solved_[slot] = made_[slot]->GetBodyA()->IsAwake() || made_[slot]->GetBodyB()->IsAwake();
        return static_cast<bool>(solved_[slot]);
    });
    seconds_ = seconds;
}

void Joints::record(Recorder& recorder) const {
    for (Slot slot = 0; slot < made_.size(); ++slot) {
        if (made_[slot] != nullptr && solved_[slot]) recorder.addJoint(joints_.slots.idAt(slot), joints_, *made_[slot]);
    }
}

Wrench Joints::reaction(Slot slot) const {
    const b2Joint* made = made_[slot];
    // Until it is first solved, a Box2D joint holds uninitialized axes.
    if (made == nullptr || !solved_[slot]) return {};
    // A gear reports what it puts on Box2D's body A; the others, on B.
    const JointState& joint = joints_.states[slot];
    float rate = (joint.kind == JointKind::Gear ? -1.0f : 1.0f) / seconds_;
    if (joint.kind == JointKind::Pulley) rate /= -joint.ratio;  // it reports the other cord's pull, and turned around
    return {fromB2(made->GetReactionForce(rate)), made->GetReactionTorque(rate)};
}

}  // namespace froth::detail
