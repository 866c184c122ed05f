#pragma once

#include "rigid/wide/lanes/body_lanes.hpp"
#include "rigid/wide/lanes/joint_rows.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A hinge without motor or limits in each lane. Chains, bridges and nets have them by the thousand, and they need
/// half the memory and the work of a `JointBundle`.
class alignas(64) HingeBundle {
public:
    static void prefetchToPrepare(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) prefetch(&state.links[joint]);
    }

    static void prefetchToStore(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) {
            prefetch(&state.links[joint]);
            prefetch(&state.links[joint].given);
        }
    }

    void prepare(const State& state, std::span<const Index> joints) {
        static constexpr Link blank;
        std::array<const Link*, width> links;
        for (std::size_t lane = 0; lane < width; ++lane) {
            const Link& link = *(links[lane] = lane < joints.size() ? &state.links[joints[lane]] : &blank);
            a_.bodies[lane] = std::min(link.a, state.ground());
            b_.bodies[lane] = std::min(link.b, state.ground());
        }
        Starts startA;
        Starts startB;
        movableA_ = a_.load(state, startA);
        movableB_ = b_.load(state, startB);
        const Columns arms = gather([&](std::size_t lane) { return &links[lane]->armA; });
        const Columns held = gather([&](std::size_t lane) { return &links[lane]->held; });
        startArmA_ = turned({arms.first, arms.second}, startA.turn);
        startArmB_ = turned({arms.third, arms.fourth}, startB.turn);
        between_ = startA.center - startB.center;
        held_ = {held.first, held.second};
        given_ = Vectors{};
        torqueA_ = torqueB_ = Floats{};
    }

    void warmStart(const Stepping& stepping) {
        const Triples movedA = a_.read(stepping.moves);
        const Triples movedB = b_.read(stepping.moves);
        armA_ = turned(startArmA_, turnOf(movedA.angular));
        armB_ = turned(startArmB_, turnOf(movedB.angular));
        error_ = (between_ + (armA_ - armB_)) + (movedA.linear - movedB.linear);
        apply(stepping, held_, a_.read(stepping.velocities), b_.read(stepping.velocities));
    }

    template <Pass Which>
    void solve(const Stepping& stepping) {
        const Triples va = a_.read(stepping.velocities);
        const Triples vb = b_.read(stepping.velocities);
        const Vectors speed = (vb.linear - va.linear) + perp(armB_ * vb.angular - armA_ * va.angular);
        Vectors impulse;
        if constexpr (Which == Pass::Push) {
            const Vectors wanted{recoveryOf(error_.x, stepping.substep), recoveryOf(error_.y, stepping.substep)};
            impulse = (impulseFor(wanted + speed) - held_ * all(ofJoints.give)) * all(1 / (1 + ofJoints.give));
        } else {
            impulse = impulseFor(speed);
        }
        held_ = held_ + impulse;
        apply(stepping, impulse, va, vb);
    }

    void endSubstep() {
        given_ = given_ + held_;
        torqueA_ += cross(armA_, held_);
        torqueB_ -= cross(armB_, held_);
    }

    void store(Context& context, std::span<const Index> joints) const {
        for (std::size_t lane = 0; lane < joints.size(); ++lane) {
            Link& link = context.state.links[joints[lane]];
            const Vec2 given{given_.x[lane], given_.y[lane]};
            link.held.rows = {held_.x[lane], held_.y[lane], 0};
            link.given = {{given, torqueA_[lane]}, {-given, torqueB_[lane]}};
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

    void apply(const Stepping& stepping, const Vectors& impulse, Triples va, Triples vb) const {
        a_.add(va, impulse, cross(armA_, impulse));
        b_.subtract(vb, impulse, cross(armB_, impulse));
        a_.write(va, movableA_, stepping.velocities);
        b_.write(vb, movableB_, stepping.velocities);
    }

    unsigned movableA_;
    unsigned movableB_;
    Side a_;
    Side b_;
    Vectors armA_;
    Vectors armB_;
    Vectors held_;  ///< on a
    Vectors error_;
    Vectors startArmA_;
    Vectors startArmB_;
    Vectors between_;
    Vectors given_;
    Floats torqueA_;
    Floats torqueB_;
};

}  // namespace froth::detail::wide::FROTH_TARGET
