#include "rigid/wide/mechanisms/joint_geometry.hpp"

#include <froth/portable_math.hpp>

namespace froth::detail::wide {
namespace {

/// The cosine and the sine.
Point axisAt(double angle) {
    if (!(std::fabs(angle) < 0.1)) return {portable::cos(angle), portable::sin(angle)};
    const double s = angle * angle;
    return {1 - s * (0.5 - s * (1.0 / 24 - s * (1.0 / 720))), angle - angle * s * (1.0 / 6 - s * (1.0 / 120))};
}

Point directionOf(Point cord, double span) { return span > 1e-9 ? cord * (1 / span) : Point{1, 0}; }

Matrix3 jacobianOf(Point along, Point arm, double sign) {
    along = along * sign;
    return {{{along.x, along.y, cross(arm, along)}, {-along.y, along.x, dot(arm, along)}, {0, 0, sign}}};
}

void measurePair(const SolverJoint& joint, const BodyPose& a, const BodyPose& b, JointGeometry& geometry) {
    const Point armA = a.turned(joint.armA);
    Point armB = b.turned(joint.armB);
    const Point apart = (a.center - b.center) + (armA - armB);
    geometry.arms = {armA, armB};
    geometry.errors = {apart.x, apart.y, a.angle - b.angle - joint.restAngle};
    Point alongA{1, 0};
    Point alongB{1, 0};
    if (joint.type == ConstraintType::Line) {
        alongA = alongB = b.turned(joint.axis);
        geometry.errors[0] = dot(apart, alongA);
        geometry.errors[1] = cross(alongA, apart);
        armB = armB + apart;
    } else if (joint.type == ConstraintType::Distance) {
        const double distance = length(apart);
        alongA = alongB = directionOf(apart, distance);
        geometry.errors[0] = distance - joint.restLength;
    } else if (joint.type == ConstraintType::Pulley) {
        const Point cordA = a.center + armA - toPoint(joint.groundA);
        const Point cordB = b.center + armB - toPoint(joint.groundB);
        alongA = directionOf(cordA, length(cordA));
        alongB = directionOf(cordB, length(cordB)) * -joint.ratio;
        geometry.errors[0] = length(cordA) + joint.ratio * length(cordB) - joint.restLength;
    }
    geometry.jacobians[0] = jacobianOf(alongA, armA, 1);
    geometry.jacobians[1] = jacobianOf(alongB, armB, -1);
}

}  // namespace

BodyPose BodyPose::atStart(const State& state, BodyIndex body) {
    if (body == none) return {};
    const Transform& start = state.paths[body].start;
    return {toPoint(start.center), toPoint(start.turn), state.inverseMasses[body].angle};
}

BodyPose BodyPose::movedBy(const Vector3& move) const {
    const Point turn = axisAt(move[2]);
    return {center + Point{move[0], move[1]}, axis * turn.x + Point{-axis.y, axis.x} * turn.y, angle + move[2]};
}

void measureJoint(const Context& context, Slot joint, const std::array<const BodyPose*, 4>& ends,
                  JointGeometry& geometry) {
    const SolverJoint& own = context.state.solverJoints[joint];
    if (own.type != ConstraintType::Gear) return measurePair(own, *ends[0], *ends[1], geometry);

    const JointState& gear = context.joints.states[joint];
    geometry = {.errors = {-own.gearSum, 0, 0}};
    for (std::size_t i = 0; i < 2; ++i) {
        const SolverJoint& geared = context.state.solverJoints[(i == 0 ? gear.gearedA : gear.gearedB).slot];
        const std::size_t row = geared.type == ConstraintType::Point ? 2 : 0;
        const double weight = i == 0 ? 1 : gear.ratio;
        JointGeometry travel;
        measurePair(geared, *ends[i], *ends[i + 2], travel);
        geometry.errors[0] += weight * travel.errors[row];
        addTo(geometry.jacobians[i][0], travel.jacobians[0][row], weight);
        addTo(geometry.jacobians[i + 2][0], travel.jacobians[1][row], weight);
    }
}

double gearSumOf(const Context& context, Slot joint) {
    const State& state = context.state;
    const SolverJoint& first = state.solverJoints[context.joints.states[joint].gearedA.slot];
    const SolverJoint& second = state.solverJoints[context.joints.states[joint].gearedB.slot];
    const std::array poses{BodyPose::atStart(state, first.a), BodyPose::atStart(state, second.a),
                           BodyPose::atStart(state, first.b), BodyPose::atStart(state, second.b)};
    JointGeometry geometry;
    measureJoint(context, joint, {poses.data(), &poses[1], &poses[2], &poses[3]}, geometry);
    return geometry.errors[0] + state.solverJoints[joint].gearSum;
}

}  // namespace froth::detail::wide
