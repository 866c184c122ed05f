#include "world/access.hpp"
#include "world/joint_edits.hpp"

namespace froth {
namespace {

using namespace detail;

JointState& stateOf(const ConstJoint& joint) { return worldOf(joint).data.joints.states[joint.id().slot]; }

Pose poseOf(const ConstJoint& joint, BodyId body, float stepFraction = 1) {
    return body == BodyId{} ? Pose{} : Access::handle<ConstBody>(worldOf(joint), body).pose(stepFraction);
}

void setDrive(const Joint& handle, std::optional<Limits> limits, std::optional<Motor> motor) {
    requireChangeable(worldOf(handle), "changing a joint");
    JointState& joint = stateOf(handle);
    requireDrive(joint.kind, limits, motor);
    if (limits == joint.limits && motor == joint.motor) return;
    joint.limits = limits;
    joint.motor = motor;
    worldOf(handle).engine->jointChanged(handle.id().slot);
}

}  // namespace

Joint World::addJoint(const JointDef& def) {
    WorldState& world = state();
    requireChangeable(world, "World::addJoint");
    return joint(detail::addJoint(world, def));
}

void World::remove(const Joint& joint) {
    WorldState& world = state();
    requireOwn(world, joint);
    removeWhenSafe(world, "World::remove", [&world, id = joint.id()] { removeJoint(world, id); });
}

bool ConstJoint::valid() const { return isValid(*this); }
BodyId ConstJoint::a() const { return stateOf(*this).a; }
BodyId ConstJoint::b() const { return stateOf(*this).b; }
float ConstJoint::angle() const {
    return poseOf(*this, a()).angle - poseOf(*this, b()).angle - stateOf(*this).restAngle;
}
Wrench ConstJoint::reaction() const { return worldOf(*this).engine->reaction(id().slot); }
std::optional<Limits> ConstJoint::limits() const { return stateOf(*this).limits; }
std::optional<Motor> ConstJoint::motor() const { return stateOf(*this).motor; }

float ConstJoint::translation() const {
    const JointState& joint = stateOf(*this);
    const Vec2 apart = poseOf(*this, joint.b).toLocal(poseOf(*this, joint.a).toWorld(joint.anchorA)) - joint.anchorB;
    return joint.axis == Vec2{} ? length(apart) : dot(apart, joint.axis);
}

std::vector<Vec2> ConstJoint::line(float stepFraction) const {
    const JointState& joint = stateOf(*this);
    const Vec2 from = poseOf(*this, joint.a, stepFraction).toWorld(joint.anchorA);
    const Vec2 to = poseOf(*this, joint.b, stepFraction)
                        .toWorld(joint.kind == JointKind::Motor ? joint.target.position : joint.anchorB);
    if (joint.kind == JointKind::Gear) return {};
    if (joint.kind == JointKind::Pulley) return {from, joint.groundA, joint.groundB, to};
    return {from, joint.kind == JointKind::Friction ? from : to};
}

void Joint::setLimits(Limits limits) const { setDrive(*this, limits, motor()); }
void Joint::removeLimits() const { setDrive(*this, std::nullopt, motor()); }
void Joint::setMotor(Motor motor) const { setDrive(*this, limits(), motor); }
void Joint::removeMotor() const { setDrive(*this, limits(), std::nullopt); }

void Joint::setTarget(Pose target) const {
    requireChangeable(worldOf(*this), "Joint::setTarget");
    JointState& joint = stateOf(*this);
    if (joint.kind != JointKind::Motor) fail("only a MotorJoint has a target");
    requireTarget(target);
    if (target.position == joint.target.position && target.angle == joint.target.angle) return;
    joint.target = target;
    worldOf(*this).engine->jointChanged(id().slot);
}

}  // namespace froth
