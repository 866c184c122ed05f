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

/// A cord has no direction at its wheel, so the shorter one has the rows that keep it away: across, and along it again.
void measurePulley(const SolverJoint& joint, const BodyPose& a, const BodyPose& b, JointGeometry& geometry) {
    const std::array cords{a.center + geometry.arms[0] - toPoint(joint.groundA),
                           b.center + geometry.arms[1] - toPoint(joint.groundB)};
    const std::array spans{length(cords[0]), length(cords[1])};
    const std::size_t shorter = spans[0] <= spans[1] ? 0 : 1;
    geometry.errors = {spans[0] + joint.ratio * spans[1] - joint.restLength, 0, spans[shorter]};
    for (std::size_t end = 0; end < 2; ++end) {
        const Matrix3 own = jacobianOf(directionOf(cords[end], spans[end]), geometry.arms[end], 1);
        geometry.jacobians[end] = end == shorter ? Matrix3{{{}, own[1], own[0]}} : Matrix3{};
        addTo(geometry.jacobians[end][0], own[0], end == 0 ? 1 : joint.ratio);
    }
}

void measurePair(const SolverJoint& joint, const BodyPose& a, const BodyPose& b, JointGeometry& geometry) {
    const Point armA = a.turned(joint.armA);
    Point armB = b.turned(joint.armB);
    const Point apart = (a.center - b.center) + (armA - armB);
    geometry.arms = {armA, armB};
    if (joint.type == ConstraintType::Pulley) return measurePulley(joint, a, b, geometry);
    geometry.errors = {apart.x, apart.y, a.angle - b.angle - joint.restAngle};
    Point along{1, 0};
    if (joint.type == ConstraintType::Line) {
        along = b.turned(joint.axis);
        geometry.errors[0] = dot(apart, along);
        geometry.errors[1] = cross(along, apart);
        armB = armB + apart;
    } else if (joint.type == ConstraintType::Distance) {
        const double distance = length(apart);
        along = directionOf(apart, distance);
        geometry.errors[0] = distance - joint.restLength;
    }
    geometry.jacobians[0] = jacobianOf(along, armA, 1);
    geometry.jacobians[1] = jacobianOf(along, armB, -1);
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

Drive driveOfRow(const SolverJoint& joint, std::size_t row) {
    constexpr float shortestCord = 0.05f;  // m
    if (joint.type != ConstraintType::Pulley || row != 2) return joint.drives[row / 2];
    return {.lower = std::min(shortestCord, joint.restLength / (1 + joint.ratio) / 4)};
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
