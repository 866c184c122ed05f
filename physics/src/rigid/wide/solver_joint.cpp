#include "rigid/wide/solver_joint.hpp"

namespace froth::detail::wide {
namespace {

constexpr float motorPull = 0.3f;  // as Box2D's motor joint has it

Drive springOf(const JointState& joint) {
    return {.most = forever, .stiffness = joint.stiffness, .damping = joint.damping};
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

void describeRows(Link& link, const JointState& joint) {
    const bool rigid = joint.stiffness == 0;
    const auto set = [&](Gauge gauge, std::array<bool, 3> locked, Drive along, Drive angular) {
        link.gauge = gauge;
        link.locked = locked;
        link.drives = {locked[0] ? Drive{} : along, locked[2] ? Drive{} : angular};
    };
    switch (joint.kind) {
        case JointKind::Revolute:
            return set(Gauge::Pin, {true, true, false}, {}, limited(motorOf(joint), joint));
        case JointKind::Weld:
            return set(Gauge::Pin, {true, true, rigid}, {}, springOf(joint));
        case JointKind::Prismatic:
            return set(Gauge::Slide, {false, true, true}, limited(motorOf(joint), joint), {});
        case JointKind::Wheel:
            return set(Gauge::Slide, {rigid, true, false}, limited(springOf(joint), joint), motorOf(joint));
        case JointKind::Distance:
            return set(Gauge::Cord, {rigid, false, false}, springOf(joint), {});
        case JointKind::Rope:
            return set(Gauge::Cord, {}, {.upper = 0}, {});
        case JointKind::Pulley:
            return set(Gauge::Pulley, {true, false, false}, {}, {});
        case JointKind::Gear:
            return set(Gauge::Gear, {}, {}, {});
        case JointKind::Motor:
        case JointKind::Friction:
            link.strength = joint.maxForce;
            return set(Gauge::Pin, {true, true, false}, {}, {.most = joint.maxTorque});
    }
}

}  // namespace

void describe(Link& link, const JointState& joint, const BodyTable& table) {
    link.a = joint.a.slot;
    link.b = joint.b == BodyId{} ? none : joint.b.slot;
    const Vec2 centerA = table.states[link.a].inertia.localCenter;
    const Vec2 centerB = link.b == none ? Vec2{} : table.states[link.b].inertia.localCenter;
    const bool chases = joint.kind == JointKind::Motor;
    link.armA = chases ? Vec2{} : joint.anchorA - centerA;
    link.armB = (chases ? joint.target.toWorld(centerA) : joint.anchorB) - centerB;
    link.restAngle = chases ? joint.target.angle : joint.restAngle;
    link.pull = chases ? motorPull : 0;
    link.axis = joint.axis;
    link.restLength = joint.length;
    link.groundA = joint.groundA;
    link.groundB = joint.groundB;
    link.ratio = joint.ratio;
    describeRows(link, joint);
    for (std::size_t i = 0; i < link.drives.size(); ++i) {
        const Drive& drive = link.drives[i];
        if (link.locked[2 * i] || link.gauge == Gauge::Gear) continue;
        if (drive.most == 0) link.held.drives[i] = 0;
        if (drive.lower == -forever && drive.upper == forever) link.held.limits[i] = 0;
        link.held.rows[2 * i] = link.held.drives[i] + link.held.limits[i];
    }
}

}  // namespace froth::detail::wide
