#pragma once

#include "rigid/wide/lanes/body_lanes.hpp"
#include "rigid/wide/lanes/joint_rows.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A hinge without motor or limits in each lane. Chains, bridges and nets have them by the thousand, and they need
/// half the memory and the work of a `JointBundle`.
class alignas(64) HingeBundle {
public:
    static void prefetchToPrepare(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) prefetch(&state.solverJoints[joint]);
    }

    static void prefetchToStore(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) {
            prefetch(&state.solverJoints[joint]);
            prefetch(&state.solverJoints[joint].total);
        }
    }

    void prepare(const Context& context, std::span<const Index> joints) {
        const State& state = context.state;
        static constexpr SolverJoint blank;
        std::array<const SolverJoint*, width> solverJoints;
        for (std::size_t lane = 0; lane < width; ++lane) {
            const SolverJoint& solverJoint =
                *(solverJoints[lane] = lane < joints.size() ? &state.solverJoints[joints[lane]] : &blank);
            a_.bodies[lane] = solverJoint.a == none ? groundBody : solverJoint.a;
            b_.bodies[lane] = solverJoint.b == none ? groundBody : solverJoint.b;
        }
        StartPoses startA;
        StartPoses startB;
        movableA_ = a_.load(state, startA);
        movableB_ = b_.load(state, startB);
        const Columns arms = gather([&](std::size_t lane) { return &solverJoints[lane]->armA; });
        const Columns accumulated = gather([&](std::size_t lane) { return &solverJoints[lane]->accumulated; });
        startArmA_ = turned({arms.first, arms.second}, startA.turn);
        startArmB_ = turned({arms.third, arms.fourth}, startB.turn);
        between_ = startA.center - startB.center;
        accumulated_ = {accumulated.first, accumulated.second};
        total_ = Vectors{};
        torqueA_ = torqueB_ = Floats{};
    }

    void warmStart(const SubstepContext& substep) {
        const SpatialLanes movedA = a_.read(substep.moves);
        const SpatialLanes movedB = b_.read(substep.moves);
        armA_ = turned(startArmA_, turnOf(movedA.angular));
        armB_ = turned(startArmB_, turnOf(movedB.angular));
        error_ = (between_ + (armA_ - armB_)) + (movedA.linear - movedB.linear);
        apply(substep, accumulated_, a_.read(substep.velocities), b_.read(substep.velocities));
    }

    template <Pass Which>
    void solve(const SubstepContext& substep) {
        const SpatialLanes va = a_.read(substep.velocities);
        const SpatialLanes vb = b_.read(substep.velocities);
        const Vectors speed = (vb.linear - va.linear) + perp(armB_ * vb.angular - armA_ * va.angular);
        Vectors impulse;
        if constexpr (Which == Pass::Push) {
            const Vectors wanted{recoveryOf(error_.x, substep.seconds), recoveryOf(error_.y, substep.seconds)};
            impulse =
                (impulseFor(wanted + speed) - accumulated_ * splat(ofJoints.give)) * splat(1 / (1 + ofJoints.give));
        } else {
            impulse = impulseFor(speed);
        }
        accumulated_ = accumulated_ + impulse;
        apply(substep, impulse, va, vb);
    }

    void endSubstep() {
        total_ = total_ + accumulated_;
        torqueA_ += cross(armA_, accumulated_);
        torqueB_ -= cross(armB_, accumulated_);
    }

    void store(Context& context, std::span<const Index> joints) const {
        for (std::size_t lane = 0; lane < joints.size(); ++lane) {
            SolverJoint& solverJoint = context.state.solverJoints[joints[lane]];
            const Vec2 total{total_.x[lane], total_.y[lane]};
            solverJoint.accumulated.rows = {accumulated_.x[lane], accumulated_.y[lane], 0};
            solverJoint.total = {{total, torqueA_[lane]}, {-total, torqueB_[lane]}};
        }
    }

private:
    /// Working the masses out again is quicker than to fetch them.
    [[nodiscard]] Vectors impulseFor(const Vectors& change) const {
        const Vectors weighedA = armA_ * a_.angular;
        const Vectors weighedB = armB_ * b_.angular;
        const Floats linear = a_.linear + b_.linear;
        const Floats xx = linear + (weighedA.y * armA_.y + weighedB.y * armB_.y);
        const Floats yy = linear + (weighedA.x * armA_.x + weighedB.x * armB_.x);
        const Floats xy = -(weighedA.x * armA_.y + weighedB.x * armB_.y);
        const Floats massX = inverseOrZero(xx);
        const Floats share = xy * massX;
        const Floats y = (change.y - share * change.x) * massOfPivot(yy - share * xy, yy);
        return {change.x * massX - share * y, y};
    }

    void apply(const SubstepContext& substep, const Vectors& impulse, SpatialLanes va, SpatialLanes vb) const {
        a_.add(va, impulse, cross(armA_, impulse));
        b_.subtract(vb, impulse, cross(armB_, impulse));
        a_.write(va, movableA_, substep.velocities);
        b_.write(vb, movableB_, substep.velocities);
    }

    unsigned movableA_;
    unsigned movableB_;
    BodyLanes a_;
    BodyLanes b_;
    Vectors armA_;
    Vectors armB_;
    Vectors accumulated_;  ///< on a
    Vectors error_;
    Vectors startArmA_;
    Vectors startArmB_;
    Vectors between_;
    Vectors total_;
    Floats torqueA_;
    Floats torqueB_;
};

}  // namespace froth::detail::wide::FROTH_TARGET
