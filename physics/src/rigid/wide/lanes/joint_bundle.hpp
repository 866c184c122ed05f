#pragma once

#include "rigid/wide/lanes/body_lanes.hpp"
#include "rigid/wide/lanes/joint_rows.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A joint of any kind but a gear in each lane. The locked rows are solved together, and a driven row so that they
/// stay solved. Work that no lane needs is skipped, which changes no result.
struct alignas(64) JointBundle {
    static void prefetchToPrepare(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) {
            prefetch(&state.links[joint]);
            prefetch(&state.links[joint].drives);
        }
        prefetchToStore(state, joints);
    }

    static void prefetchToStore(const State& state, std::span<const Index> joints) {
        for (const Index joint : joints) prefetch(&state.links[joint].given);
    }

    void prepare(const State& state, std::span<const Index> joints) {
        static constexpr Link blank;
        const float substep = state.seconds / substepCount;
        const auto linkAt = [&](std::size_t lane) -> const Link& {
            return lane < joints.size() ? state.links[joints[lane]] : blank;
        };
        pinsOnly = true;
        anyPulley = anyWeak = anyDriven[0] = anyDriven[1] = false;
        Floats restAngle;
        for (std::size_t lane = 0; lane < width; ++lane) {
            const Link& link = linkAt(lane);
            a.bodies[lane] = link.a == none ? state.ground() : link.a;
            b.bodies[lane] = link.b == none ? state.ground() : link.b;
            localA.set(lane, link.armA);
            localB.set(lane, link.armB);
            restAngle[lane] = link.restAngle;
            locked.along[lane] = link.locked[0] ? 1 : 0;
            locked.across[lane] = link.locked[1] ? 1 : 0;
            locked.angular[lane] = link.locked[2] ? 1 : 0;
            held.along[lane] = link.held.rows[0];
            held.across[lane] = link.held.rows[1];
            held.angular[lane] = link.held.rows[2];
            pinsOnly = pinsOnly && link.gauge == Gauge::Pin;
            anyPulley = anyPulley || link.gauge == Gauge::Pulley;
            anyWeak = anyWeak || link.strength < forever;
            for (std::size_t i = 0; i < 2; ++i) anyDriven[i] = anyDriven[i] || link.drives[i].acts();
        }
        Starts startA;
        Starts startB;
        movableA = a.load(state, startA);
        movableB = b.load(state, startB);
        localA = turned(localA, startA.turn);
        localB = turned(localB, startB.turn);
        between = startA.center - startB.center;
        angle = startA.angle - startB.angle - restAngle;
        givenA = givenB = Triples{};
        givenTwist = Floats{};

        for (std::size_t lane = 0; lane < width && !pinsOnly; ++lane) {
            const Link& link = linkAt(lane);
            gauge[lane] = static_cast<std::int32_t>(link.gauge);
            axis.set(lane, state.paths[b.bodies[lane]].start.turned(link.axis));
            restLength[lane] = link.restLength;
            ratio[lane] = link.ratio;
            fromGroundA.set(lane, state.paths[a.bodies[lane]].start.center - link.groundA);
            fromGroundB.set(lane, state.paths[b.bodies[lane]].start.center - link.groundB);
        }
        for (std::size_t lane = 0; lane < width && anyWeak; ++lane) {
            strongest[lane] = linkAt(lane).strength * substep;
            pull[lane] = linkAt(lane).pull / state.seconds;
        }
        for (std::size_t i = 0; i < 2; ++i) {
            for (std::size_t lane = 0; lane < width && anyDriven[i]; ++lane)
                driven[i].set(lane, linkAt(lane), i, substep);
        }
    }

    /// The bodies have turned since the last substep, so the rows are measured again.
    void warmStart(const Stepping& stepping) {
        measure(a.read(stepping.moves), b.read(stepping.moves));
        weigh();
        Triples va = a.read(stepping.velocities);
        Triples vb = b.read(stepping.velocities);
        apply(held, va, vb);
        a.write(va, movableA, stepping.velocities);
        b.write(vb, movableB, stepping.velocities);
    }

    template <Pass Which>
    void solve(const Stepping& stepping) {
        Triples va = a.read(stepping.velocities);
        Triples vb = b.read(stepping.velocities);
        const Rows impulses = lockImpulses<Which>(speedsOf(va, vb), stepping.substep);
        held = held + impulses;
        apply(impulses, va, vb);
        if (anyDriven[1]) drive<Which>(driven[1], error.angular, va.angular - vb.angular, stepping.substep, va, vb);
        if (anyDriven[0]) drive<Which>(driven[0], error.along, speedsOf(va, vb).along, stepping.substep, va, vb);
        a.write(va, movableA, stepping.velocities);
        b.write(vb, movableB, stepping.velocities);
    }

    void endSubstep() {
        const Triples onA = rowsA.wrenchOf(held);
        const Triples onB = rowsB.wrenchOf(held);
        givenA = {givenA.linear + onA.linear, givenA.angular + onA.angular};
        givenB = {givenB.linear - onB.linear, givenB.angular - onB.angular};
        givenTwist += held.angular;
    }

    void store(Context& context, std::span<const Index> joints) const {
        for (std::size_t lane = 0; lane < joints.size(); ++lane) {
            Link& link = context.state.links[joints[lane]];
            link.held.rows = {held.along[lane], held.across[lane], held.angular[lane]};
            for (std::size_t i = 0; i < 2; ++i) {
                if (!link.drives[i].acts()) continue;
                link.held.drives[i] = driven[i].driveHeld[lane];
                link.held.limits[i] = driven[i].limitHeld[lane];
            }
            link.given = {{{givenA.linear.x[lane], givenA.linear.y[lane]}, givenA.angular[lane]},
                          {{givenB.linear.x[lane], givenB.linear.y[lane]}, givenB.angular[lane]},
                          givenTwist[lane]};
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

        [[nodiscard]] Rows speedsOf(const Triples& v) const {
            return {dot(along, v.linear) + leverAlong * v.angular, cross(along, v.linear) + leverAcross * v.angular,
                    v.angular};
        }

        [[nodiscard]] Triples wrenchOf(const Rows& impulses) const {
            return {along * impulses.along + perp(along) * impulses.across,
                    leverAlong * impulses.along + leverAcross * impulses.across + impulses.angular};
        }

        [[nodiscard]] Compliance complianceOf(const Side& side) const {
            const Rows levers{leverAlong, leverAcross, all(1)};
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

    [[nodiscard]] Mask is(Gauge kind) const { return gauge == static_cast<std::int32_t>(kind); }

    void measure(const Triples& movedA, const Triples& movedB) {
        const Vectors turnB = turnOf(movedB.angular);
        const Vectors armA = turned(localA, turnOf(movedA.angular));
        const Vectors armB = turned(localB, turnB);
        const Vectors apart = (between + (armA - armB)) + (movedA.linear - movedB.linear);
        const Vectors right{all(1), Floats{}};
        error = {apart.x, apart.y, angle + (movedA.angular - movedB.angular)};
        rowsA.set(right, armA);
        rowsB.set(right, armB);
        if (pinsOnly) return;

        const auto directionOf = [&](const Vectors& cord, Floats span) {
            return choose(span > 1e-9f, cord * (1 / span), right);
        };
        const Floats distance = length(apart);
        const Vectors along =
            choose(is(Gauge::Slide), turned(axis, turnB), choose(is(Gauge::Cord), directionOf(apart, distance), right));
        error.along = is(Gauge::Cord) ? distance - restLength : is(Gauge::Pin) ? apart.x : dot(apart, along);
        error.across = is(Gauge::Pin) ? apart.y : cross(along, apart);
        Vectors alongA = along;
        Vectors alongB = along;
        if (anyPulley) {
            const Vectors cordA = fromGroundA + movedA.linear + armA;
            const Vectors cordB = fromGroundB + movedB.linear + armB;
            const Floats lengthA = length(cordA);
            const Floats lengthB = length(cordB);
            alongA = choose(is(Gauge::Pulley), directionOf(cordA, lengthA), along);
            alongB = choose(is(Gauge::Pulley), directionOf(cordB, lengthB) * -ratio, along);
            error.along = is(Gauge::Pulley) ? lengthA + ratio * lengthB - restLength : error.along;
        }
        rowsA.set(alongA, armA);
        rowsB.set(alongB, choose(is(Gauge::Slide), armB + apart, armB));
    }

    void weigh() {
        const Compliance ofA = rowsA.complianceOf(a);
        const Compliance ofB = rowsB.complianceOf(b);
        const Compliance whole{ofA.along + ofB.along, ofA.across + ofB.across, ofA.angular + ofB.angular};
        lock.factor(whole, locked);
        const auto weighDriven = [&](DrivenRow& row, const Rows& unit, const Rows& effect) {
            // Rows of limited strength cannot be counted on to hold.
            const Floats holds = anyWeak ? (strongest < forever ? Floats{} : all(1)) : all(1);
            row.response = unit - lock.impulsesFor(effect) * holds;
            row.compliance = most(dot(effect, row.response), dot(effect, unit) * 1e-5f);
        };
        if (anyDriven[0]) weighDriven(driven[0], {all(1), Floats{}, Floats{}}, whole.along);
        if (anyDriven[1]) weighDriven(driven[1], {Floats{}, Floats{}, all(1)}, whole.angular);
    }

    [[nodiscard]] Rows speedsOf(const Triples& va, const Triples& vb) const {
        return rowsA.speedsOf(va) - rowsB.speedsOf(vb);
    }

    void apply(const Rows& impulses, Triples& va, Triples& vb) const {
        const Triples onA = rowsA.wrenchOf(impulses);
        const Triples onB = rowsB.wrenchOf(impulses);
        a.add(va, onA.linear, onA.angular);
        b.subtract(vb, onB.linear, onB.angular);
    }

    /// A lane without this drive is left as it is, even if it is no longer finite.
    template <Pass Which>
    void drive(DrivenRow& row, Floats position, Floats speed, float substep, Triples& va, Triples& vb) {
        const Rows impulses = row.response * row.solve<Which>(position, speed, substep);
        const Rows next = held + impulses;
        held = {row.acts ? next.along : held.along, row.acts ? next.across : held.across,
                row.acts ? next.angular : held.angular};
        Triples nextA = va;
        Triples nextB = vb;
        apply(impulses, nextA, nextB);
        va = {choose(row.acts, nextA.linear, va.linear), row.acts ? nextA.angular : va.angular};
        vb = {choose(row.acts, nextB.linear, vb.linear), row.acts ? nextB.angular : vb.angular};
    }

    template <Pass Which>
    [[nodiscard]] Rows lockImpulses(const Rows& speeds, float substep) const {
        Rows impulses;
        if constexpr (Which == Pass::Push) {
            const Rows wanted{recoveryOf(error.along, substep), recoveryOf(error.across, substep),
                              recoveryOf(error.angular, substep)};
            impulses =
                (lock.impulsesFor(wanted - speeds) - held * locked * all(ofJoints.give)) * all(1 / (1 + ofJoints.give));
        } else {
            impulses = lock.impulsesFor(Rows{} - speeds);
        }
        if (!anyWeak) return impulses;

        const Rows next = held + lock.impulsesFor(error * -pull - speeds);
        const Floats whole = length({next.along, next.across});
        const Floats share = whole > strongest ? strongest / whole : all(1);
        const Mask weak = strongest < forever;
        return {weak ? next.along * share - held.along : impulses.along,
                weak ? next.across * share - held.across : impulses.across, impulses.angular};
    }

    unsigned movableA;
    unsigned movableB;
    bool pinsOnly;
    bool anyPulley;
    bool anyWeak;
    bool anyDriven[2];
    Side a;
    Side b;
    Jacobian rowsA;
    Jacobian rowsB;
    Lock lock;
    Rows held;  ///< on a
    Rows locked;
    Rows error;
    Triples givenA;
    Triples givenB;
    Floats givenTwist;

    // At the start of the step, in the world's axes.
    Vectors localA;
    Vectors localB;
    Vectors between;
    Floats angle;

    // Only if some lane needs them.
    Mask gauge;
    Vectors axis;
    Floats restLength;
    Floats ratio;
    Vectors fromGroundA;
    Vectors fromGroundB;
    Floats strongest;
    Floats pull;
    DrivenRow driven[2];  ///< along, and angular
};

}  // namespace froth::detail::wide::FROTH_TARGET
