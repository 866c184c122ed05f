#include "rigid/wide/joints.hpp"

#include "rigid/wide/mechanisms/joint_geometry.hpp"
#include "rigid/wide/pairs.hpp"
#include "rigid/wide/rows.hpp"

namespace froth::detail::wide {
namespace {

/// How fast the joint's motor may move the rim of one of its bodies.
float drivenSpeed(const SolverJoint& solverJoint, const SolverBody& solverBody, Vec2 arm) {
    if (!solverJoint.made) return 0;
    return std::fabs(solverJoint.drives[0].speed) +
           std::fabs(solverJoint.drives[1].speed) * (solverBody.swing + length(arm));
}

/// A motor can start a flipper within a step, so what is near it needs manifolds in good time.
void noteMotors(Context& context, const SolverJoint& solverJoint) {
    const bool movesA = context.state.bodies[solverJoint.a].dynamic;
    const BodyIndex body = movesA ? solverJoint.a : solverJoint.b;
    SolverBody& solverBody = context.state.bodies[body];
    if (solverBody.driven == 0 &&
        drivenSpeed(solverJoint, solverBody, movesA ? solverJoint.armA : solverJoint.armB) == 0)
        return;
    solverBody.driven = 0;
    for (const Slot joint : context.tableRowOf(body).joints) {
        const SolverJoint& other = context.state.solverJoints[joint];
        if (other.made && (other.a == body || !context.state.bodies[other.a].dynamic))
            solverBody.driven =
                std::max(solverBody.driven, drivenSpeed(other, solverBody, other.a == body ? other.armA : other.armB));
    }
}

void setMade(Context& context, Slot joint, bool made) {
    State& state = context.state;
    SolverJoint& solverJoint = state.solverJoints[joint];
    solverJoint.made = made;
    for (const Slot slot : context.joints.states[joint].bodies) {
        SolverBody& body = state.bodies[state.rowOf(slot)];
        made ? ++body.constraintCount : --body.constraintCount;
        made ? ++body.jointCount : --body.jointCount;
        if (body.dynamic) state.rejoinedBodies.push_back(state.rowOf(slot));
    }
    updateJointInGraph(state, joint);
    noteMotors(context, solverJoint);
    if (solverJoint.b == none) return;
    const auto [body, other] = state.bodies[solverJoint.a].dynamic ? std::pair(solverJoint.a, solverJoint.b)
                                                                   : std::pair(solverJoint.b, solverJoint.a);
    state.forEachPair(body, [&, body = body, other = other](Index index, std::size_t side) {
        Pair& pair = state.pairs[index];
        if (pair.bodies[1 - side] != other ||
            pair.filtered == isFilteredByJoint(context, context.slotOf(body), context.slotOf(other)))
            return;
        pair.filtered = !pair.filtered;
        clearManifold(state, index);
        updatePairInGraph(context, index);
    });
}

}  // namespace

void createJoint(Context& context, Slot joint) {
    SolverJoint& solverJoint = context.state.solverJoints[joint];
    const JointState& def = context.joints.states[joint];
    const auto isMade = [&](BodyIndex other) { return context.state.solverJoints[other].made; };
    if (solverJoint.made || !canSimulate(def, context.table, isMade)) return;
    for (const Slot slot : def.bodies) takeBody(context, slot);
    solverJoint = {.a = context.state.rowOf(def.a.slot),
                   .b = def.b == BodyId{} ? none : context.state.rowOf(def.b.slot)};
    describe(solverJoint, def, context.table);
    if (solverJoint.type == ConstraintType::Gear) solverJoint.gearSum = gearSumOf(context, joint);
    setMade(context, joint, true);
}

void destroyJoint(Context& context, Slot joint) {
    if (!context.state.solverJoints[joint].made) return;
    setMade(context, joint, false);
    for (const Slot slot : context.joints.states[joint].bodies) freeIfIdle(context.state, context.state.rowOf(slot));
}

void updateJoint(Context& context, Slot joint) {
    SolverJoint& solverJoint = context.state.solverJoints[joint];
    if (!solverJoint.made) return;
    describe(solverJoint, context.joints.states[joint], context.table);
    updateJointInGraph(context.state, joint);
    noteMotors(context, solverJoint);
}

void updateJointInGraph(State& state, Slot joint) {
    SolverJoint& solverJoint = state.solverJoints[joint];
    if (!(solverJoint.made && solverJoint.inMesh) && !solverJoint.position.inGraph()) return;
    const Graph::Ends ends = endsOf(state, solverJoint.a, solverJoint.b);
    const Graph::Kind kind = solverJoint.isPlainHinge() ? Graph::Kind::Hinge : Graph::Kind::Joint;
    if (kind != solverJoint.kind)
        setInGraph(state.graph, std::exchange(solverJoint.kind, kind), state.solverJoints, joint, ends, false);
    setInGraph(state.graph, kind, state.solverJoints, joint, ends,
               solverJoint.made && solverJoint.inMesh && anyAwake(state, ends));
}

}  // namespace froth::detail::wide
