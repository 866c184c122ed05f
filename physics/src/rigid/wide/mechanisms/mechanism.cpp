// A mechanism's substep, and its traffic with the engine.

#include "rigid/wide/mechanisms/mechanism.hpp"

namespace froth::detail::wide {
namespace {

Vector3 vectorOf(const SpatialVector& v) { return {v.linear.x, v.linear.y, v.angular}; }
Wrench wrenchOf(const Vector3& v) { return {toVec2({v[0], v[1]}), static_cast<float>(v[2])}; }

/// If a cord's ends pass each other by more than its length, no pull closes it, and each try would pull harder.
double longestClosingMove(const SolverJoint& def, const JointGeometry& geometry) {
    if (def.type != ConstraintType::Distance && def.type != ConstraintType::Pulley) return forever;
    return def.restLength + std::max(0.0, geometry.errors[0]) + (length(def.armA) + length(def.armB)) / 3;
}

}  // namespace

Mechanism::Mechanism(Context& context, std::shared_ptr<const MechanismPlan> plan)
    : context_(&context), plan_(std::move(plan)) {}

void Mechanism::allocate() {
    bodies_.resize(plan_->bodies.size());
    joints_.resize(plan_->joints.size());
    matrix_.resize(plan_->pattern.blockCount());
    factors_.resize(matrix_.size());
    solution_.resize(joints_.size());
}

void Mechanism::prepare() {
    const State& state = context_->state;
    substep_ = static_cast<double>(state.seconds) / substepCount;
    totalMass_ = totalInertia_ = 0;
    bool touches = false;
    for (Index i = 0; i < plan_->dynamicCount; ++i) {
        const BodyIndex row = plan_->bodies[i];
        const InverseMass& inverse = state.inverseMasses[row];
        bodies_[i] = {.inverseMass = {inverse.linear, inverse.linear, inverse.angular}};
        const Inertia& inertia = context_->tableRowOf(row).inertia;
        const Vec2 offset = state.paths[row].start.center - state.paths[plan_->bodies[0]].start.center;
        totalMass_ += inertia.mass;
        totalInertia_ += inertia.moment + static_cast<double>(inertia.mass) * lengthSquared(offset);
        touches = touches || state.bodies[row].constraintCount > state.bodies[row].jointCount;
    }
    lying_ = touches && plan_->dynamicCount == bodies_.size();
    // About a joint, since a small body far from its hinge is much harder to turn there than about its own center.
    const SolverJoint& first = definitionOf(0);
    totalInertia_ += totalMass_ * lengthSquared(state.bodies[first.a].dynamic ? first.armA : first.armB);
    for (Index i = 0; i < joints_.size(); ++i) {
        Joint& joint = joints_[i];
        std::ranges::copy(definitionOf(i).accumulated.rows, joint.impulses.begin());
        joint.totals = {};
        joint.totalTwist = 0;
    }
    measure();
}

void Mechanism::warmStart() {
    readVelocities();
    beginSubstep();
    for (Index i = 0; i < joints_.size(); ++i) apply(i, joints_[i].impulses);
    writeVelocities();
}

void Mechanism::solve(Pass pass) {
    readVelocities();
    factored_ = factored_ && contacts_.empty();
    if (pass == Pass::Relax && !std::exchange(measuredAtEnd_, true)) {
        if (biased_) settle(Phase::Unbias);
        measure();
    }
    settle(pass == Pass::Push ? Phase::Push : Phase::Project);
    writeVelocities();
}

void Mechanism::store() {
    // The last contacts have spun a damped link as if it were not.
    readVelocities();
    writeVelocities();
    for (Index i = 0; i < joints_.size(); ++i) {
        const Joint& joint = joints_[i];
        SolverJoint& kept = context_->state.solverJoints[plan_->joints[i].slot];
        for (std::size_t row = 0; row < 3; ++row) kept.accumulated.rows[row] = static_cast<float>(joint.impulses[row]);
        for (std::size_t k = 0; k < 2; ++k) {
            if (!kept.drives[k].acts()) continue;
            const double most = joint.laws[k].maxImpulse;
            const double driven = std::min(std::max(joint.impulses[2 * k], -most), most);
            kept.accumulated.drives[k] = static_cast<float>(driven);
            kept.accumulated.limits[k] = static_cast<float>(joint.impulses[2 * k] - driven);
        }
        const double twist = kept.type == ConstraintType::Gear     ? joint.totals[0][2]
                             : kept.type == ConstraintType::Pulley ? 0
                                                                   : joint.totalTwist;
        kept.total = {wrenchOf(joint.totals[0]), wrenchOf(joint.totals[1]), static_cast<float>(twist)};
    }
}

void Mechanism::recordGears(ForceLedger& ledger) const {
    for (Index i = 0; i < joints_.size(); ++i) {
        const MechanismPlan::Joint& planned = plan_->joints[i];
        if (definitionOf(i).type != ConstraintType::Gear) continue;
        const JointState& gear = context_->joints.states[planned.slot];
        for (std::size_t end = 0; end < planned.endCount; ++end) {
            const BodyIndex body = plan_->bodies[planned.ends[end]];
            if (body == none) continue;
            ledger.add({context_->idOf(body),
                        ForceSource::Joint,
                        wrenchOf(joints_[i].totals[end]),
                        {},
                        end % 2 == 0 ? gear.b : gear.a,
                        context_->joints.slots.idAt(planned.slot)});
        }
    }
}

void Mechanism::readVelocities() {
    for (Index i = 0; i < bodies_.size(); ++i) {
        Body& body = bodies_[i];
        if (plan_->bodies[i] != none) body.velocity = vectorOf(context_->velocities[plan_->bodies[i]]);
        if (body.addedInertia == 0) continue;
        // The contacts knew nothing of the added inertia.
        const double share = body.inverseMass[2] / context_->state.inverseMasses[plan_->bodies[i]].angular;
        changeSpin(i, body.solvedSpin + (body.velocity[2] - body.solvedSpin) * share);
    }
}

void Mechanism::writeVelocities() {
    for (Index i = 0; i < plan_->dynamicCount; ++i) {
        const Wrench velocity = wrenchOf(bodies_[i].velocity);
        context_->velocities[plan_->bodies[i]] = {velocity.force, velocity.torque};
        bodies_[i].solvedSpin = velocity.torque;
    }
}

void Mechanism::measureAt(BodyPose Body::*pose, Index index, JointGeometry& geometry) const {
    const MechanismPlan::Joint& planned = plan_->joints[index];
    std::array<const BodyPose*, 4> ends{};
    for (std::size_t end = 0; end < planned.endCount; ++end) ends[end] = &(bodies_[planned.ends[end]].*pose);
    measureJoint(*context_, planned.slot, ends, geometry);
}

void Mechanism::measure() {
    for (Index i = 0; i < bodies_.size(); ++i) {
        const BodyIndex row = plan_->bodies[i];
        if (row != none)
            bodies_[i].pose = BodyPose::atStart(context_->state, row).movedBy(vectorOf(context_->moves[row]));
    }
    for (Index i = 0; i < joints_.size(); ++i) measureAt(&Body::pose, i, joints_[i].geometry);
    assemble();
}

void Mechanism::beginSubstep() {
    measuredAtEnd_ = false;
    bool wasDamped = false;
    for (Index i = 0; i < plan_->dynamicCount; ++i) {
        wasDamped = wasDamped || bodies_[i].addedInertia > 0;
        bodies_[i].addedInertia = 0;
        bodies_[i].inverseMass[2] = context_->state.inverseMasses[plan_->bodies[i]].angular;
    }
    if (wasDamped) assemble();
    for (Joint& joint : joints_) {
        joint.drifts = {};
        joint.addedMass = 0;
    }
    updateDrifts();
    dampLinks();

    constexpr double largestUnbiasedError = 1e-3;  // m or rad
    biased_ = false;
    for (Index i = 0; i < joints_.size(); ++i) {
        const SolverJoint& def = definitionOf(i);
        Joint& joint = joints_[i];
        const Vector3& errors = joint.geometry.errors;
        const double pull = static_cast<double>(def.pull) / context_->state.seconds;
        joint.pullSpeeds = {-pull * errors[0], -pull * errors[1]};
        for (std::size_t row = 0; row < 3; ++row) {
            const Drive drive = driveOf(i, row);
            const bool driven = row != 1 && drive.acts();
            const double excess = driven ? std::max(drive.lower - errors[row], errors[row] - drive.upper)
                                  : def.locked[row] && def.strength == forever ? std::fabs(errors[row])
                                                                               : 0;
            biased_ = biased_ || excess > largestUnbiasedError;
            if (!driven) continue;
            std::size_t sharers = 1;
            for (const Index body : std::span(plan_->joints[i].ends).first(2)) {
                if (body < plan_->dynamicCount) sharers = std::max(sharers, plan_->endsByBody[body].size());
            }
            joint.laws[row / 2].setDrive(drive, errors[row], pull, matrix_[i][row][row] * static_cast<double>(sharers),
                                         substep_);
        }
    }
}

/// A ragdoll's arm would dangle for ever. So while a mechanism lies on something, its limited hinges have friction.
Drive Mechanism::driveOf(Index index, std::size_t row) const {
    constexpr double pinFriction = 0.1;  // the lever of the hinge's load, as a share of its shorter arm
    const SolverJoint& def = definitionOf(index);
    Drive drive = driveOfRow(def, row);
    if (!lying_ || row != 2 || drive.maxForce > 0 || !def.drives[1].acts()) return drive;
    const double load = length(Point{joints_[index].impulses[0], joints_[index].impulses[1]}) / substep_;
    drive.maxForce = static_cast<float>(pinFriction * load * std::min(length(def.armA), length(def.armB)));
    drive.speed = 0;
    return drive;
}

/// A straight move opens a joint whose bodies turn. Returns whether that has changed enough to solve again.
bool Mechanism::updateDrifts() {
    constexpr double largestTurn = 0.8;  // rad in a substep; past it there may be no move that closes the joint
    for (Body& body : bodies_) {
        body.move = {body.velocity[0] * substep_, body.velocity[1] * substep_,
                     std::min(std::max(body.velocity[2] * substep_, -largestTurn), largestTurn)};
        body.nextPose = body.pose.movedBy(body.move);
    }
    double largest = 0;
    double largestChange = 0;
    JointGeometry next;
    for (Index i = 0; i < joints_.size(); ++i) {
        measureAt(&Body::nextPose, i, next);
        const Vector3 straight = speedsOf(i, &Body::move);
        const std::array drifts{true, definitionOf(i).locked[1], definitionOf(i).type == ConstraintType::Pulley};
        const double mostDrift = longestClosingMove(definitionOf(i), joints_[i].geometry) / substep_;
        for (std::size_t row = 0; row < 3; ++row) {
            const double drift = (next.errors[row] - joints_[i].geometry.errors[row] - straight[row]) / substep_;
            solution_[i][row] = drifts[row] ? std::min(drift, mostDrift) : 0;
            largest = std::max(largest, std::fabs(solution_[i][row]));
            largestChange = std::max(largestChange, std::fabs(solution_[i][row] - joints_[i].drifts[row]));
        }
    }
    if (!(largestChange > 0.002 * largest + 1e-6)) return false;
    for (Index i = 0; i < joints_.size(); ++i) joints_[i].drifts = solution_[i];
    return true;
}

/// A light link under great tension swings from side to side faster than substeps can follow, and would shake ever
/// harder. It gets just the damping that prevents that (Andrews, Teichmann and Kry, "Geometric Stiffness for Real-time
/// Constrained Multibody Dynamics", 2017), which acts as inertia that starts each substep at rest.
/// Returns whether any link needed more.
bool Mechanism::dampLinks() {
    bool changed = false;
    for (Index i = 0; i < plan_->dynamicCount; ++i) {
        const InverseMass& inverse = context_->state.inverseMasses[plan_->bodies[i]];
        if (plan_->endsByBody[i].size() < 2 || inverse.angular == 0) continue;
        // The tension passes between the two joints that pull hardest.
        std::array<std::pair<double, Point>, 2> hardest{};
        for (const auto [index, end] : plan_->endsByBody[i]) {
            if (plan_->joints[index].endCount > 2) continue;
            const Joint& joint = joints_[index];
            const std::pair pull{length(Point{joint.impulses[0], joint.impulses[1]}), joint.geometry.arms[end]};
            if (pull.first > hardest[1].first) hardest[1] = pull;
            if (hardest[1].first > hardest[0].first) std::swap(hardest[0], hardest[1]);
        }
        const Point middle = (hardest[0].second + hardest[1].second) * 0.5;
        const double needed = substep_ * hardest[1].first * length(hardest[0].second - hardest[1].second) -
                              2 * (1.0 / inverse.angular + dot(middle, middle) / inverse.linear);
        if (!(needed > 1.5 * bodies_[i].addedInertia)) continue;
        addInertia(i, needed);
        changed = true;
    }
    if (changed) assemble();
    for (Index i = 0; i < joints_.size(); ++i) {
        const SolverJoint& def = definitionOf(i);
        const bool pulley = def.type == ConstraintType::Pulley;
        if ((def.type != ConstraintType::Distance && !pulley) || def.restLength == 0) continue;
        Joint& joint = joints_[i];
        const double span = pulley ? std::max<double>(joint.geometry.errors[2], driveOfRow(def, 2).lower)
                                   : def.restLength + std::max(0.0, joint.geometry.errors[0]);
        const double needed = substep_ * -joint.impulses[0] / span - 1 / matrix_[i][1][1];
        if (!(needed > 1.5 * joint.addedMass)) continue;
        joint.addedMass = needed;
        changed = true;
    }
    return changed;
}

void Mechanism::addInertia(Index index, double inertia) {
    Body& body = bodies_[index];
    const double own = 1.0 / context_->state.inverseMasses[plan_->bodies[index]].angular;
    changeSpin(index, body.velocity[2] * (own + body.addedInertia) / (own + inertia));
    body.addedInertia = inertia;
    body.inverseMass[2] = 1 / (own + inertia);
}

/// What the damping does is put down to the body's first joint, so that the recorded forces add up.
void Mechanism::changeSpin(Index body, double spin) {
    const auto [joint, end] = plan_->endsByBody[body][0];
    joints_[joint].totals[end][2] += (spin - std::exchange(bodies_[body].velocity[2], spin)) /
                                     context_->state.inverseMasses[plan_->bodies[body]].angular;
}

}  // namespace froth::detail::wide
