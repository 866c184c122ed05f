// How a mechanism finds the impulses of its joints.

#include "rigid/wide/mechanisms/mechanism.hpp"

namespace froth::detail::wide {
namespace {

// A loop can hold more than it needs to, as two rods on a train's wheels do, and its matrix is then singular. So each
// row gives a little: this share of what the whole mechanism would as one body.
constexpr double giveInLoops = 1e-2;
constexpr double giveInTrees = 1e-4;

}  // namespace

Vector3 Mechanism::speedsOf(Index index, Vector3 Body::*motion) const {
    const MechanismPlan::Joint& planned = plan_->joints[index];
    Vector3 speeds{};
    for (std::size_t end = 0; end < planned.endCount; ++end)
        addTo(speeds, times(joints_[index].geometry.jacobians[end], bodies_[planned.ends[end]].*motion));
    return speeds;
}

void Mechanism::apply(Index index, const Vector3& impulses) {
    const MechanismPlan::Joint& planned = plan_->joints[index];
    Joint& joint = joints_[index];
    joint.totalTwist += impulses[2];
    for (std::size_t end = 0; end < planned.endCount; ++end) {
        const Vector3 wrench = transposedTimes(joint.geometry.jacobians[end], impulses);
        addTo(joint.totals[end], wrench);
        if (planned.ends[end] >= plan_->dynamicCount) continue;
        Body& body = bodies_[planned.ends[end]];
        for (std::size_t i = 0; i < 3; ++i) body.velocity[i] += wrench[i] * body.inverseMass[i];
        if (body.addedInertia > 0) joint.totals[end][2] -= wrench[2] * body.inverseMass[2] * body.addedInertia;
    }
}

void Mechanism::assemble() {
    std::ranges::fill(matrix_, Matrix3{});
    for (const auto& [row, column, block] : plan_->couplings) {
        Matrix3 weighed = joints_[row.joint].geometry.jacobians[row.end];
        const Vector3& inverseMass = bodies_[plan_->joints[row.joint].ends[row.end]].inverseMass;
        for (Vector3& each : weighed)
            each = {each[0] * inverseMass[0], each[1] * inverseMass[1], each[2] * inverseMass[2]};
        addTo(matrix_[block], timesTransposed(weighed, joints_[column.joint].geometry.jacobians[column.end]));
    }
    const double share = plan_->hasLoops ? giveInLoops : giveInTrees;
    const double linear = share / totalMass_;
    const double angular = share / totalInertia_;
    for (Index i = 0; i < joints_.size(); ++i) {
        Vector3& regularizers = joints_[i].regularizers;
        regularizers = {linear, linear, definitionOf(i).type == ConstraintType::Pulley ? linear : angular};
        if (plan_->joints[i].endCount > 2) {
            regularizers[0] = forever;
            for (const Matrix3& jacobian : std::span(joints_[i].geometry.jacobians).first(2)) {
                const auto [x, y, turn] = jacobian[0];
                regularizers[0] = std::min(regularizers[0], (x * x + y * y) * linear + turn * turn * angular);
            }
        }
        // The last term is for rounding.
        for (std::size_t row = 0; row < 3; ++row) regularizers[row] += 1e-13 * matrix_[i][row][row];
    }
    factored_ = false;
}

std::array<RowEquation, 3> Mechanism::equationsOf(Index index, Phase phase) {
    const SolverJoint& def = definitionOf(index);
    Joint& joint = joints_[index];
    const Recovery recovery = phase == Phase::Push ? recovery_ : Recovery::None;
    std::array<RowEquation, 3> equations{};
    for (std::size_t row = 0; row < 3; ++row) {
        const double compliance = matrix_[index][row][row];
        if (!(compliance > 0)) continue;
        const double error = joint.geometry.errors[row];
        const double drift = phase == Phase::Project ? 0 : joint.drifts[row];
        if (def.locked[row]) {
            equations[row] = {true, recoverySpeed(recovery, error, substep_) - drift, 0, true};
        } else if (row == 1) {
            if (joint.addedMass > 0) equations[row] = {true, 0, 1 / joint.addedMass};
        } else if (const Drive drive = driveOfRow(def, row); drive.acts()) {
            RowLaw& law = joint.laws[row / 2];
            law.setLimits(drive, error, drift, recovery, substep_);
            equations[row] = law.equationAt(speedsOf(index)[row], joint.impulses[row], compliance);
        }
    }
    if (def.strength == forever) return equations;

    // A joint of limited strength first tries to hold. If it cannot, it pulls that way as hard as it may.
    const double pull = length(Point{joint.impulses[0], joint.impulses[1]});
    const double most = def.strength * substep_;
    const bool beginsToSlip = !joint.slips && joint.equations[0].active && pull > most;
    for (std::size_t row = 0; row < 2; ++row) {
        equations[row] = joint.slips    ? joint.equations[row]
                         : beginsToSlip ? RowEquation::fixed(joint.impulses[row] * (most / pull))
                                        : RowEquation{true, joint.pullSpeeds[row]};
    }
    joint.slips = joint.slips || beginsToSlip;
    return equations;
}

/// Also brings each impulse within what its equation allows. Returns whether a limit or a motor has changed its mind.
bool Mechanism::chooseEquations(Phase phase) {
    bool changed = false;
    for (Index i = 0; i < joints_.size(); ++i) {
        Joint& joint = joints_[i];
        const std::array<RowEquation, 3> equations = equationsOf(i, phase);
        for (std::size_t row = 0; row < 3; ++row) {
            const RowEquation& is = equations[row];
            const RowEquation was = std::exchange(joint.equations[row], is);
            const bool sameMatrix = is.active == was.active && is.give == was.give;
            factored_ = factored_ && sameMatrix;
            changed = changed || !sameMatrix || is.holds != was.holds;
        }
    }
    for (Index i = 0; i < joints_.size(); ++i) {
        Vector3 impulses = joints_[i].impulses;
        for (std::size_t row = 0; row < 3; ++row) {
            const RowEquation& equation = joints_[i].equations[row];
            impulses[row] = equation.active ? std::min(std::max(impulses[row], equation.lowest), equation.highest)
                                            : equation.target;
        }
        if (impulses == joints_[i].impulses) continue;
        setImpulses(i, impulses);
        changed = true;
    }
    return changed;
}

void Mechanism::factorActiveRows() {
    const BlockPattern& pattern = plan_->pattern;
    std::ranges::copy(matrix_, factors_.begin());
    if (!contacts_.empty()) stiffenByContacts();
    const auto keepActive = [&](std::size_t block, Index rowJoint, Index columnJoint) {
        for (std::size_t row = 0; row < 3; ++row) {
            for (std::size_t column = 0; column < 3; ++column) {
                const bool active =
                    joints_[rowJoint].equations[row].active && joints_[columnJoint].equations[column].active;
                factors_[block][row][column] = active ? factors_[block][row][column] : 0;
            }
        }
    };
    for (Index joint = 0; joint < joints_.size(); ++joint) {
        keepActive(joint, joint, joint);
        for (std::size_t row = 0; row < 3; ++row) {
            const RowEquation& equation = joints_[joint].equations[row];
            if (equation.active) factors_[joint][row][row] += equation.give + joints_[joint].regularizers[row];
        }
        for (Index i = pattern.columnStarts[joint]; i < pattern.columnStarts[joint + 1]; ++i)
            keepActive(joints_.size() + i, pattern.rows[i], joint);
    }
    factor(pattern, factors_);
    factored_ = true;
}

void Mechanism::setImpulses(Index index, const Vector3& impulses) {
    Vector3 changes = impulses;
    addTo(changes, std::exchange(joints_[index].impulses, impulses), -1);
    apply(index, changes);
}

void Mechanism::solveEquations(Phase phase) {
    holdContacts();
    if (!factored_) factorActiveRows();
    for (Index i = 0; i < joints_.size(); ++i) {
        const Joint& joint = joints_[i];
        const Vector3 speeds = speedsOf(i);
        for (std::size_t row = 0; row < 3; ++row) {
            const RowEquation& equation = joint.equations[row];
            const double give = equation.holds && phase == Phase::Push ? joint.regularizers[row] : equation.give;
            solution_[i][row] = equation.active ? equation.target - speeds[row] - give * joint.impulses[row] : 0;
        }
    }
    solveFactored(plan_->pattern, factors_, solution_);
    for (Index i = 0; i < joints_.size(); ++i) {
        addTo(joints_[i].impulses, solution_[i]);
        apply(i, solution_[i]);
    }
    holdContacts();
}

}  // namespace froth::detail::wide
