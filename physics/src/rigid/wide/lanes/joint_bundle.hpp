#pragma once

#include "rigid/wide/lanes/body_lanes.hpp"
#include "rigid/wide/lanes/joint_rows.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A joint of any kind but a gear in each lane. The locked rows are solved together, and a driven row so that they
/// stay solved. Work that no lane needs is skipped, which changes no result.
struct alignas(64) JointBundle {
    static void prefetchToPrepare(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) {
            prefetch(&state.solverJoints[joint]);
            prefetch(&state.solverJoints[joint].drives);
        }
        prefetchToStore(state, joints);
    }

    static void prefetchToStore(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) prefetch(&state.solverJoints[joint].total);
    }

    void prepare(const Context& context, std::span<const Index> joints) {
        const State& state = context.state;
        static constexpr SolverJoint blank;
        const float substep = state.seconds / substepCount;
        const auto jointAt = [&](std::size_t lane) -> const SolverJoint& {
            return lane < joints.size() ? state.solverJoints[joints[lane]] : blank;
        };
        pinsOnly = true;
        anyPulley = anyWeak = anyDriven[0] = anyDriven[1] = false;
        Floats restAngle;
        for (std::size_t lane = 0; lane < width; ++lane) {
            const SolverJoint& solverJoint = jointAt(lane);
            a.bodies[lane] = solverJoint.a == none ? groundBody : solverJoint.a;
            b.bodies[lane] = solverJoint.b == none ? groundBody : solverJoint.b;
            localA.set(lane, solverJoint.armA);
            localB.set(lane, solverJoint.armB);
            restAngle[lane] = solverJoint.restAngle;
            locked.along[lane] = solverJoint.locked[0] ? 1 : 0;
            locked.across[lane] = solverJoint.locked[1] ? 1 : 0;
            locked.angular[lane] = solverJoint.locked[2] ? 1 : 0;
            accumulated.along[lane] = solverJoint.accumulated.rows[0];
            accumulated.across[lane] = solverJoint.accumulated.rows[1];
            accumulated.angular[lane] = solverJoint.accumulated.rows[2];
            pinsOnly = pinsOnly && solverJoint.type == ConstraintType::Point;
            anyPulley = anyPulley || solverJoint.type == ConstraintType::Pulley;
            anyWeak = anyWeak || solverJoint.strength < forever;
            for (std::size_t i = 0; i < 2; ++i) anyDriven[i] = anyDriven[i] || solverJoint.drives[i].acts();
        }
        StartPoses startA;
        StartPoses startB;
        movableA = a.load(state, startA);
        movableB = b.load(state, startB);
        localA = turned(localA, startA.turn);
        localB = turned(localB, startB.turn);
        between = startA.center - startB.center;
        angle = startA.angle - startB.angle - restAngle;
        totalA = totalB = SpatialLanes{};
        totalTwist = Floats{};

        for (std::size_t lane = 0; lane < width && !pinsOnly; ++lane) {
            const SolverJoint& solverJoint = jointAt(lane);
            type[lane] = static_cast<std::int32_t>(solverJoint.type);
            axis.set(lane, state.paths[b.bodies[lane]].start.turned(solverJoint.axis));
            restLength[lane] = solverJoint.restLength;
            ratio[lane] = solverJoint.ratio;
            fromGroundA.set(lane, state.paths[a.bodies[lane]].start.center - solverJoint.groundA);
            fromGroundB.set(lane, state.paths[b.bodies[lane]].start.center - solverJoint.groundB);
        }
        for (std::size_t lane = 0; lane < width && anyWeak; ++lane) {
            maxImpulse[lane] = jointAt(lane).strength * substep;
            pull[lane] = jointAt(lane).pull / state.seconds;
        }
        for (std::size_t i = 0; i < 2; ++i) {
            for (std::size_t lane = 0; lane < width && anyDriven[i]; ++lane)
                driven[i].set(lane, jointAt(lane), i, substep);
        }
    }

    /// The bodies have turned since the last substep, so the rows are measured again.
    void warmStart(const SubstepContext& substep) {
        measure(a.read(substep.moves), b.read(substep.moves));
        weigh();
        SpatialLanes va = a.read(substep.velocities);
        SpatialLanes vb = b.read(substep.velocities);
        apply(accumulated, va, vb);
        a.write(va, movableA, substep.velocities);
        b.write(vb, movableB, substep.velocities);
    }

    template <Pass Which>
    void solve(const SubstepContext& substep) {
        SpatialLanes va = a.read(substep.velocities);
        SpatialLanes vb = b.read(substep.velocities);
        const Rows impulses = lockImpulses<Which>(speedsOf(va, vb), substep.seconds);
        accumulated = accumulated + impulses;
        apply(impulses, va, vb);
        if (anyDriven[1]) drive<Which>(driven[1], error.angular, va.angular - vb.angular, substep.seconds, va, vb);
        if (anyDriven[0]) drive<Which>(driven[0], error.along, speedsOf(va, vb).along, substep.seconds, va, vb);
        a.write(va, movableA, substep.velocities);
        b.write(vb, movableB, substep.velocities);
    }

    void endSubstep() {
        const SpatialLanes onA = rowsA.wrenchOf(accumulated);
        const SpatialLanes onB = rowsB.wrenchOf(accumulated);
        totalA = {totalA.linear + onA.linear, totalA.angular + onA.angular};
        totalB = {totalB.linear - onB.linear, totalB.angular - onB.angular};
        totalTwist += accumulated.angular;
    }

    void store(Context& context, std::span<const Index> joints) const {
        for (std::size_t lane = 0; lane < joints.size(); ++lane) {
            SolverJoint& solverJoint = context.state.solverJoints[joints[lane]];
            solverJoint.accumulated.rows = {accumulated.along[lane], accumulated.across[lane],
                                            accumulated.angular[lane]};
            for (std::size_t i = 0; i < 2; ++i) {
                if (!solverJoint.drives[i].acts()) continue;
                solverJoint.accumulated.drives[i] = driven[i].driveImpulse[lane];
                solverJoint.accumulated.limits[i] = driven[i].limitImpulse[lane];
            }
            solverJoint.total = {{{totalA.linear.x[lane], totalA.linear.y[lane]}, totalA.angular[lane]},
                                 {{totalB.linear.x[lane], totalB.linear.y[lane]}, totalB.angular[lane]},
                                 totalTwist[lane]};
        }
    }

private:
    /// How the rows lie on one body.
    struct alignas(4 * width) Jacobian {
        void set(const Vectors& direction, const Vectors& arm) {
            along = direction;
            leverAlong = cross(arm, along);
            leverAcross = dot(arm, along);
        }

        [[nodiscard]] Rows speedsOf(const SpatialLanes& v) const {
            return {dot(along, v.linear) + leverAlong * v.angular, cross(along, v.linear) + leverAcross * v.angular,
                    v.angular};
        }

        [[nodiscard]] SpatialLanes wrenchOf(const Rows& impulses) const {
            return {along * impulses.along + perp(along) * impulses.across,
                    leverAlong * impulses.along + leverAcross * impulses.across + impulses.angular};
        }

        [[nodiscard]] Compliance complianceOf(const BodyLanes& side) const {
            const Rows levers{leverAlong, leverAcross, splat(1)};
            Compliance result{levers * (leverAlong * side.angular), levers * (leverAcross * side.angular),
                              levers * side.angular};
            result.along.along += side.linear * dot(along, along);
            result.across.across += side.linear;
            return result;
        }

        Vectors along;
        Floats leverAlong;
        Floats leverAcross;
    };

    [[nodiscard]] Mask is(ConstraintType kind) const { return type == static_cast<std::int32_t>(kind); }

    void measure(const SpatialLanes& movedA, const SpatialLanes& movedB) {
        const Vectors turnB = turnOf(movedB.angular);
        const Vectors armA = turned(localA, turnOf(movedA.angular));
        const Vectors armB = turned(localB, turnB);
        const Vectors apart = (between + (armA - armB)) + (movedA.linear - movedB.linear);
        const Vectors right{splat(1), Floats{}};
        error = {apart.x, apart.y, angle + (movedA.angular - movedB.angular)};
        rowsA.set(right, armA);
        rowsB.set(right, armB);
        if (pinsOnly) return;

        const auto directionOf = [&](const Vectors& cord, Floats span) {
            return select(span > 1e-9f, cord * (1 / span), right);
        };
        const Floats distance = length(apart);
        const Vectors along = select(is(ConstraintType::Line), turned(axis, turnB),
                                     select(is(ConstraintType::Distance), directionOf(apart, distance), right));
        error.along = is(ConstraintType::Distance) ? distance - restLength
                      : is(ConstraintType::Point)  ? apart.x
                                                   : dot(apart, along);
        error.across = is(ConstraintType::Point) ? apart.y : cross(along, apart);
        Vectors alongA = along;
        Vectors alongB = along;
        if (anyPulley) {
            const Vectors cordA = fromGroundA + movedA.linear + armA;
            const Vectors cordB = fromGroundB + movedB.linear + armB;
            const Floats lengthA = length(cordA);
            const Floats lengthB = length(cordB);
            alongA = select(is(ConstraintType::Pulley), directionOf(cordA, lengthA), along);
            alongB = select(is(ConstraintType::Pulley), directionOf(cordB, lengthB) * -ratio, along);
            error.along = is(ConstraintType::Pulley) ? lengthA + ratio * lengthB - restLength : error.along;
        }
        rowsA.set(alongA, armA);
        rowsB.set(alongB, select(is(ConstraintType::Line), armB + apart, armB));
    }

    void weigh() {
        const Compliance ofA = rowsA.complianceOf(a);
        const Compliance ofB = rowsB.complianceOf(b);
        const Compliance whole{ofA.along + ofB.along, ofA.across + ofB.across, ofA.angular + ofB.angular};
        lock.factor(whole, locked);
        const auto weighDriven = [&](DrivenRow& row, const Rows& unit, const Rows& effect) {
            // Rows of limited strength cannot be counted on to hold.
            const Floats holds = anyWeak ? (maxImpulse < forever ? Floats{} : splat(1)) : splat(1);
            row.response = unit - lock.impulsesFor(effect) * holds;
            row.compliance = max(dot(effect, row.response), dot(effect, unit) * 1e-5f);
        };
        if (anyDriven[0]) weighDriven(driven[0], {splat(1), Floats{}, Floats{}}, whole.along);
        if (anyDriven[1]) weighDriven(driven[1], {Floats{}, Floats{}, splat(1)}, whole.angular);
    }

    [[nodiscard]] Rows speedsOf(const SpatialLanes& va, const SpatialLanes& vb) const {
        return rowsA.speedsOf(va) - rowsB.speedsOf(vb);
    }

    void apply(const Rows& impulses, SpatialLanes& va, SpatialLanes& vb) const {
        const SpatialLanes onA = rowsA.wrenchOf(impulses);
        const SpatialLanes onB = rowsB.wrenchOf(impulses);
        a.add(va, onA.linear, onA.angular);
        b.subtract(vb, onB.linear, onB.angular);
    }

    /// A lane without this drive is left as it is, even if it is no longer finite.
    template <Pass Which>
    void drive(DrivenRow& row, Floats position, Floats speed, float substep, SpatialLanes& va, SpatialLanes& vb) {
        const Rows impulses = row.response * row.solve<Which>(position, speed, substep);
        const Rows next = accumulated + impulses;
        accumulated = {row.acts ? next.along : accumulated.along, row.acts ? next.across : accumulated.across,
                       row.acts ? next.angular : accumulated.angular};
        SpatialLanes nextA = va;
        SpatialLanes nextB = vb;
        apply(impulses, nextA, nextB);
        va = {select(row.acts, nextA.linear, va.linear), row.acts ? nextA.angular : va.angular};
        vb = {select(row.acts, nextB.linear, vb.linear), row.acts ? nextB.angular : vb.angular};
    }

    template <Pass Which>
    [[nodiscard]] Rows lockImpulses(const Rows& speeds, float substep) const {
        Rows impulses;
        if constexpr (Which == Pass::Push) {
            const Rows wanted{recoveryOf(error.along, substep), recoveryOf(error.across, substep),
                              recoveryOf(error.angular, substep)};
            impulses = (lock.impulsesFor(wanted - speeds) - accumulated * locked * splat(ofJoints.give)) *
                       splat(1 / (1 + ofJoints.give));
        } else {
            impulses = lock.impulsesFor(Rows{} - speeds);
        }
        if (!anyWeak) return impulses;

        const Rows next = accumulated + lock.impulsesFor(error * -pull - speeds);
        const Floats whole = length({next.along, next.across});
        const Floats share = whole > maxImpulse ? maxImpulse / whole : splat(1);
        const Mask weak = maxImpulse < forever;
        return {weak ? next.along * share - accumulated.along : impulses.along,
                weak ? next.across * share - accumulated.across : impulses.across, impulses.angular};
    }

    unsigned movableA;
    unsigned movableB;
    bool pinsOnly;
    bool anyPulley;
    bool anyWeak;
    bool anyDriven[2];
    BodyLanes a;
    BodyLanes b;
    Jacobian rowsA;
    Jacobian rowsB;
    Lock lock;
    Rows accumulated;  ///< on a
    Rows locked;
    Rows error;
    SpatialLanes totalA;
    SpatialLanes totalB;
    Floats totalTwist;

    // At the start of the step, in the world's axes.
    Vectors localA;
    Vectors localB;
    Vectors between;
    Floats angle;

    // Only if some lane needs them.
    Mask type;
    Vectors axis;
    Floats restLength;
    Floats ratio;
    Vectors fromGroundA;
    Vectors fromGroundB;
    Floats maxImpulse;
    Floats pull;
    DrivenRow driven[2];  ///< along, and angular
};

}  // namespace froth::detail::wide::FROTH_TARGET
