#include "rigid/wide/solver_joint.hpp"

namespace froth::detail::wide {
namespace {

constexpr float motorPull = 0.3f;  // as Box2D's motor joint has it

Drive springOf(const JointState& joint) {
    return {.maxForce = forever, .stiffness = joint.stiffness, .damping = joint.damping};
}

Drive motorOf(const JointState& joint) {
    return joint.motor ? Drive{joint.motor->maxForce + joint.motor->maxTorque, joint.motor->speed} : Drive{};
}

Drive limited(Drive drive, const JointState& joint) {
    if (!joint.limits) return drive;
    drive.lower = joint.limits->lower;
    drive.upper = joint.limits->upper;
    return drive;
}

void describeRows(SolverJoint& solverJoint, const JointState& joint) {
    const bool rigid = joint.stiffness == 0;
    const auto set = [&](ConstraintType type, std::array<bool, 3> locked, Drive along, Drive angular) {
        solverJoint.type = type;
        solverJoint.locked = locked;
        solverJoint.drives = {locked[0] ? Drive{} : along, locked[2] ? Drive{} : angular};
    };
    switch (joint.kind) {
        case JointKind::Revolute:
            return set(ConstraintType::Point, {true, true, false}, {}, limited(motorOf(joint), joint));
        case JointKind::Weld:
            return set(ConstraintType::Point, {true, true, rigid}, {}, springOf(joint));
        case JointKind::Prismatic:
            return set(ConstraintType::Line, {false, true, true}, limited(motorOf(joint), joint), {});
        case JointKind::Wheel:
            return set(ConstraintType::Line, {rigid, true, false}, limited(springOf(joint), joint), motorOf(joint));
        case JointKind::Distance:
            return set(ConstraintType::Distance, {rigid, false, false}, springOf(joint), {});
        case JointKind::Rope:
            return set(ConstraintType::Distance, {}, {.upper = 0}, {});
        case JointKind::Pulley:
            return set(ConstraintType::Pulley, {true, false, false}, {}, {});
        case JointKind::Gear:
            return set(ConstraintType::Gear, {true, false, false}, {}, {});
        case JointKind::Motor:
        case JointKind::Friction:
            solverJoint.strength = joint.maxForce;
            return set(ConstraintType::Point, {true, true, false}, {}, {.maxForce = joint.maxTorque});
    }
}

}  // namespace

void describe(SolverJoint& solverJoint, const JointState& joint, const BodyTable& table) {
    const Vec2 centerA = table.states[joint.a.slot].inertia.localCenter;
    const Vec2 centerB = solverJoint.b == none ? Vec2{} : table.states[joint.b.slot].inertia.localCenter;
    const bool chases = joint.kind == JointKind::Motor;
    solverJoint.armA = chases ? Vec2{} : joint.anchorA - centerA;
    solverJoint.armB = (chases ? joint.target.toWorld(centerA) : joint.anchorB) - centerB;
    solverJoint.restAngle = chases ? joint.target.angle : joint.restAngle;
    solverJoint.pull = chases ? motorPull : 0;
    solverJoint.axis = joint.axis;
    solverJoint.restLength = joint.length;
    solverJoint.groundA = joint.groundA;
    solverJoint.groundB = joint.groundB;
    solverJoint.ratio = joint.ratio;
    describeRows(solverJoint, joint);
    for (std::size_t i = 0; i < solverJoint.drives.size(); ++i) {
        const Drive& drive = solverJoint.drives[i];
        if (solverJoint.locked[2 * i] || solverJoint.type == ConstraintType::Gear) continue;
        if (drive.maxForce == 0) solverJoint.accumulated.drives[i] = 0;
        if (drive.lower == -forever && drive.upper == forever) solverJoint.accumulated.limits[i] = 0;
        solverJoint.accumulated.rows[2 * i] = solverJoint.accumulated.drives[i] + solverJoint.accumulated.limits[i];
    }
}

}  // namespace froth::detail::wide
