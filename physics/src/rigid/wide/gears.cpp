#include "rigid/wide/gears.hpp"

namespace froth::detail::wide {
namespace {

/// The travel of one geared joint, and how its two bodies change that.
struct Travel {
    double value = 0;
    Gear::Term a{};
    Gear::Term b{};
};

/// `moveOf(body)` is how far a body is from where the table has it.
template <class MoveOf>
Travel travelOf(const Context& context, const SolverJoint& solverJoint, float weight, const MoveOf& moveOf) {
    const auto poseOf = [&](Slot body) {
        if (body == none) return std::pair(Transform{}, 0.0);
        const Motion& motion = context.table.states[body].motion;
        const SpatialVector move = moveOf(body);
        return std::pair(Transform::at(motion.center + move.linear, motion.angle + move.angular),
                         static_cast<double>(motion.angle) + move.angular);
    };
    const auto [a, angleA] = poseOf(solverJoint.a);
    const auto [b, angleB] = poseOf(solverJoint.b);
    if (solverJoint.type == ConstraintType::Point)
        return {(angleA - angleB) * weight, {solverJoint.a, {{}, weight}}, {solverJoint.b, {{}, -weight}}};
    const Vec2 axis = b.turned(solverJoint.axis) * weight;
    const Vec2 anchor = a.toWorld(solverJoint.armA);
    return {dot(anchor - b.toWorld(solverJoint.armB), axis),
            {solverJoint.a, {axis, cross(anchor - a.center, axis)}},
            {solverJoint.b, {-axis, -cross(anchor - b.center, axis)}}};
}

template <class MoveOf>
std::pair<double, Gear::Terms> measure(const Context& context, Slot joint, const MoveOf& moveOf) {
    const JointState& gear = context.joints.states[joint];
    const Travel first = travelOf(context, context.state.solverJoints[gear.gearedA.slot], 1, moveOf);
    const Travel second = travelOf(context, context.state.solverJoints[gear.gearedB.slot], gear.ratio, moveOf);
    Gear::Terms terms{first.a, second.a, first.b, second.b};
    // A body that is there twice counts once, with the sum.
    for (std::size_t later = 1; later < terms.size(); ++later) {
        Gear::Term& same = *std::ranges::find(terms, terms[later].body, &Gear::Term::body);
        if (&same == &terms[later]) continue;
        same.row = {same.row.linear + terms[later].row.linear, same.row.angular + terms[later].row.angular};
        terms[later] = {};
    }
    return {first.value + second.value, terms};
}

}  // namespace

double gearSumOf(const Context& context, Slot joint) {
    return measure(context, joint, [](Slot /*body*/) { return SpatialVector{}; }).first;
}

Gear::Gear(Context& context, Slot joint) : context_(&context), joint_(joint) {}

void Gear::warmStart(float substep) {
    const SolverJoint& solverJoint = context_->state.solverJoints[joint_];
    double sum = 0;
    std::tie(sum, terms_) = measure(*context_, joint_, [this](Slot body) { return context_->moves[body]; });
    recovery_ =
        std::clamp(static_cast<float>(solverJoint.gearSum - sum) * ofJoints.recovery, -longestPullIn, longestPullIn) /
        substep;
    compliance_ = 0;
    for (const Term& term : terms_) {
        if (term.body == none) continue;
        const InverseMass& inverseMass = context_->state.inverseMasses[term.body];
        compliance_ += inverseMass.linear * lengthSquared(term.row.linear) +
                       inverseMass.angular * term.row.angular * term.row.angular;
    }
    apply(solverJoint.accumulated.rows[0]);
}

void Gear::solve(Pass pass) {
    SolverJoint& solverJoint = context_->state.solverJoints[joint_];
    float speed = 0;
    for (const Term& term : terms_) {
        if (term.body == none) continue;
        const SpatialVector& velocity = context_->velocities[term.body];
        speed += dot(term.row.linear, velocity.linear) + term.row.angular * velocity.angular;
    }
    float& accumulated = solverJoint.accumulated.rows[0];
    const float give = pass == Pass::Push ? ofJoints.give : 0;
    const float lacking = (pass == Pass::Push ? recovery_ : 0) - speed;
    const float impulse = compliance_ > 0 ? (lacking / compliance_ - give * accumulated) / (1 + give) : 0;
    accumulated += impulse;
    apply(impulse);
}

void Gear::endSubstep() {
    SolverJoint& solverJoint = context_->state.solverJoints[joint_];
    const float accumulated = solverJoint.accumulated.rows[0];
    for (std::size_t i = 0; i < terms_.size(); ++i)
        total_[i] += {terms_[i].row.linear * accumulated, terms_[i].row.angular * accumulated};
    solverJoint.total = {total_[0], total_[1], total_[0].torque};
}

void Gear::record(ForceLedger& ledger) const {
    const JointState& gear = context_->joints.states[joint_];
    for (std::size_t i = 0; i < terms_.size(); ++i) {
        if (terms_[i].body == none) continue;
        ledger.add({context_->table.slots.idAt(terms_[i].body),
                    ForceSource::Joint,
                    total_[i],
                    {},
                    i % 2 == 0 ? gear.b : gear.a,
                    context_->joints.slots.idAt(joint_)});
    }
}

void Gear::apply(float impulse) {
    for (const Term& term : terms_) {
        if (term.body == none || !context_->state.bodies[term.body].dynamic) continue;
        const InverseMass& inverseMass = context_->state.inverseMasses[term.body];
        context_->velocities[term.body].linear += term.row.linear * (impulse * inverseMass.linear);
        context_->velocities[term.body].angular += term.row.angular * impulse * inverseMass.angular;
    }
}

}  // namespace froth::detail::wide
