#pragma once

#include "rigid/wide/lanes/manifold_lanes.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A contact in each lane. Its two points are solved together, and share one row of friction.
struct alignas(64) ContactBundle {
    struct alignas(4 * width) Point {
        Floats leverA;  ///< of the normal
        Floats leverB;
        Floats accumulated;
        Floats compliance;
        Floats slowest;  ///< the speed of parting that the relax pass holds it to
        Floats total;
        Floats separation;  ///< at the start of the step
    };

    /// What a pass wants of a point.
    struct alignas(4 * width) Goal {
        Floats speed;
        Floats compliance;
    };

    /// A little less than the truth, so that two points in one place can still be told apart.
    static constexpr float couplingShare = 0.999f;

    static constexpr float deepOverlap = 4;  ///< slops

    static void prefetchToPrepare(const State& state, std::span<const Index> pairs) {
        for (const Index pair : pairs) {
            prefetch(&state.pairs[pair]);
            prefetch(&state.manifolds[pair].surface);
        }
        prefetchToStore(state, pairs);
    }

    static void prefetchToStore(const State& state, std::span<const Index> pairs) {
        for (const Index pair : pairs) prefetch(&state.manifolds[pair].total);
    }

    void prepare(Context& context, std::span<const Index> pairs) {
        State& state = context.state;
        Manifolds manifolds(state, pairs);
        bouncy = turning = false;
        touching = fresh = jointed = 0;
        for (std::size_t lane = 0; lane < width; ++lane) {
            const Pair& pair = state.pairs[pairs[lane < pairs.size() ? lane : 0]];
            a.bodies[lane] = lane < pairs.size() ? pair.bodies[0] : groundBody;
            b.bodies[lane] = lane < pairs.size() ? pair.bodies[1] : groundBody;
            bouncy |= pair.bouncy;
            turning |= pair.turning;
            touching |= (pair.touching ? 1U : 0U) << lane;
            fresh |= (pair.fresh ? 1U : 0U) << lane;
            jointed |= (pair.jointed ? 1U : 0U) << lane;
            slop[lane] = pair.slop;
        }
        StartPoses startA;
        StartPoses startB;
        movableA = a.load(state, startA);
        movableB = b.load(state, startB);
        softness = movableA == 0 ? againstScenery : betweenBodies;  // a color has only one of the two kinds

        const WorldManifold world = manifolds.world(a, startA, b, startB);
        normal = world.normal;
        friction = world.friction;
        surfaceSpeed = world.surfaceSpeed;
        frictionAccumulated = world.frictionAccumulated;
        frictionTotal = Floats{};
        for (std::size_t i = 0; i < 2; ++i) {
            const auto& [armA, armB, gap, accumulated] = world.points[i];
            Point& point = points[i];
            point.leverA = cross(armA, normal);
            point.leverB = cross(armB, normal);
            point.accumulated = accumulated;
            point.compliance = complianceOf(point.leverA, point.leverB, point.leverA, point.leverB);
            point.compliance = point.compliance > 0 ? point.compliance : splat(1);
            point.total = Floats{};
            point.separation = dot((startB.center - startA.center) + (armB - armA), normal) + gap;
            if (turning) lifts[i] = Floats{};
            if (bouncy) rebounds[i] = splat(-forever);
        }
        const Mask secondIsDeeper = points[1].separation <= points[0].separation;
        frictionLeverA = dot(select(secondIsDeeper, world.points[1].armA, world.points[0].armA), normal);
        frictionLeverB = dot(select(secondIsDeeper, world.points[1].armB, world.points[0].armB), normal);
        coupling = couplingShare * complianceOf(points[0].leverA, points[0].leverB, points[1].leverA, points[1].leverB);
        frictionMass = inverseOrZero(complianceOf(frictionLeverA, frictionLeverB, frictionLeverA, frictionLeverB));

        const Mask single = points[1].separation > Manifold::noPoint / 2;
        preload = nextPreload(world.preload, single, max(startA.weight, startB.weight));
        mayBottomOut = movableA == 0 ? state.motorPresses : jointed != 0;
        if (mayBottomOut) findBottoms(state);
        rollingTotal = Floats{};
        if (movableA != 0 && bitsOf(single) != 0) resistRolling(context, world, single);
    }

    [[gnu::always_inline]] void warmStart(const SubstepContext& substep) const {
        SpatialLanes va = a.read(substep.velocities);
        SpatialLanes vb = b.read(substep.velocities);
        const Vectors impulse =
            normal * (points[0].accumulated + points[1].accumulated) + perp(normal) * frictionAccumulated;
        a.subtract(va, impulse,
                   points[0].leverA * points[0].accumulated + points[1].leverA * points[1].accumulated +
                       frictionLeverA * frictionAccumulated);
        b.add(vb, impulse,
              points[0].leverB * points[0].accumulated + points[1].leverB * points[1].accumulated +
                  frictionLeverB * frictionAccumulated);
        a.write(va, movableA, substep.velocities);
        b.write(vb, movableB, substep.velocities);
    }

    template <Pass Which>
    [[gnu::always_inline]] void findGoals(const SubstepContext& substep, Goal (&goals)[2]) {
        if constexpr (Which == Pass::Push) {
            const SpatialLanes movedA = a.read(substep.moves);
            const SpatialLanes movedB = b.read(substep.moves);
            for (std::size_t i = 0; i < 2; ++i)
                goals[i] = pushGoal(i, points[i].separation + parting(i, movedA, movedB), 1 / substep.seconds);
        } else {
            for (std::size_t i = 0; i < 2; ++i) goals[i] = {points[i].slowest, points[i].compliance};
        }
        for (std::size_t i = 0; i < 2 && turning; ++i) goals[i].speed += lifts[i];
    }

    template <Pass Which>
    [[gnu::always_inline]] void solve(const SubstepContext& substep) {
        SpatialLanes va = a.read(substep.velocities);
        SpatialLanes vb = b.read(substep.velocities);
        Goal goals[2];
        findGoals<Which>(substep, goals);
        solveNormals(va, vb, goals);
        solveFriction(va, vb);
        a.write(va, movableA, substep.velocities);
        b.write(vb, movableB, substep.velocities);

        if constexpr (Which == Pass::Push) {
            // A point that was held back has arrived.
            for (Point& point : points)
                point.slowest = point.accumulated > 0 ? max(point.slowest, Floats{}) : point.slowest;
        }
    }

    void endSubstep() {
        for (Point& point : points) point.total += point.accumulated;
        frictionTotal += frictionAccumulated;
    }

    void store(Context& context, std::span<const Index> pairs) const {
        State& state = context.state;
        const SpatialLanes movedA = a.read(context.moves.data());
        const SpatialLanes movedB = b.read(context.moves.data());
        const Floats atEnd =
            min(points[0].separation + parting(0, movedA, movedB), points[1].separation + parting(1, movedA, movedB));
        // What is about to hit does not touch yet.
        const Floats separation = max(min(points[0].separation, points[1].separation), atEnd);
        const unsigned lanes = (1U << pairs.size()) - 1;
        scatter({points[0].accumulated, points[1].accumulated, frictionAccumulated, preload}, lanes,
                [&](std::size_t lane) { return &state.manifolds[pairs[lane]].accumulated; });
        scatter({points[0].total, points[1].total, frictionTotal, rollingTotal}, lanes,
                [&](std::size_t lane) { return &state.manifolds[pairs[lane]].total; });

        // It takes more to part than to meet, so that rest does not flicker.
        const unsigned touches = bitsOf((points[0].total + points[1].total > 0) | (separation < slop)) |
                                 (touching & bitsOf(separation < 2 * slop));
        const unsigned deep = bitsOf(separation < -deepOverlap * slop) & (movableA == 0 ? everyLane : jointed);
        for (unsigned changed = lanes & (fresh | deep | (touches ^ touching)); changed != 0; changed &= changed - 1) {
            const int lane = std::countr_zero(changed);
            context.pairEvents[pairs[static_cast<std::size_t>(lane)]] = (deep >> lane & 1) != 0 ? PairEvent::Deep
                                                                        : (touches >> lane & 1) != 0
                                                                            ? PairEvent::Touches
                                                                            : PairEvent::Clear;
        }
    }

    unsigned movableA;
    unsigned movableB;
    unsigned touching;
    unsigned fresh;
    unsigned jointed;
    Softness softness;
    bool bouncy;
    bool turning;
    bool mayBottomOut;
    BodyLanes a;
    BodyLanes b;
    Vectors normal;
    Floats frictionLeverA;
    Floats frictionLeverB;
    Floats frictionAccumulated;  ///< on b, along `perp(normal)`
    Point points[2];
    Floats preload;  ///< the impulse that each point bears without giving
    Floats coupling;
    Floats friction;
    Floats frictionMass;
    Floats surfaceSpeed;
    Floats frictionTotal;
    Floats rollingTotal;
    Floats slop;
    Floats bottoms;      ///< the separation from which a point gives no further
    Floats rebounds[2];  ///< the speeds of parting that a bounce in this substep asks for
    Floats lifts[2];     ///< see `SubstepContact`

private:
    /// How the speed of one row answers to an impulse in another, both in one direction.
    [[nodiscard]] Floats complianceOf(Floats leverA, Floats leverB, Floats otherA, Floats otherB) const {
        return a.linear + b.linear + a.angular * leverA * otherA + b.angular * leverB * otherB;
    }

    [[nodiscard]] Floats parting(std::size_t i, const SpatialLanes& ofA, const SpatialLanes& ofB) const {
        return dot(ofB.linear - ofA.linear, normal) + (ofB.angular * points[i].leverB - ofA.angular * points[i].leverA);
    }

    /// A contact must be a soft spring, or a heavy load would set it shaking, and a column of springs stands short. So
    /// the spring is wound up to bear most of a lasting load. That has to be slow beside the column's own sway, whose
    /// period grows with the load in multiples of the bodies' weight.
    [[nodiscard]] Floats nextPreload(Floats last, Mask single, Floats weight) const {
        constexpr float borne = 0.9f;
        constexpr float fastestRate = 0.06f;  // of the way in a step
        constexpr float rateAtOwnWeight = 1;
        const Floats load = single ? points[0].accumulated : min(points[0].accumulated, points[1].accumulated);
        const Floats ownWeight = weight / (a.linear + b.linear + 1e-30f);
        // A single point that bears any friction is wedged in a heap, which would never settle if it grew.
        const Mask stacked = ~single | (abs(frictionAccumulated) < 1e-3f * friction * load);
        const Floats carried = stacked ? max(load - ownWeight, Floats{}) : Floats{};
        // If it followed each small change, it would lag behind the sway and so feed it.
        const Floats goal = clamp(last, borne * carried, carried);
        const Floats rate = min(rateAtOwnWeight * ownWeight * inverseOrZero(load), splat(fastestRate));
        return min(last + (goal - last) * rate, load);
    }

    /// A strong motor would press a ram on through a light body, and that into the ground. So those contacts give only
    /// down to a depth. Not so those of kinematic bodies, or of joints with scenery, where neither side could yield.
    void findBottoms(const State& state) {
        for (std::size_t lane = 0; lane < width; ++lane) {
            const SolverBody& first = state.bodies[a.bodies[lane]];
            const SolverBody& second = state.bodies[b.bodies[lane]];
            const bool holds =
                (jointed >> lane & 1) != 0 ? first.dynamic && first.driven + second.driven > 0 : first.scenery;
            bottoms[lane] = holds ? -deepOverlap * slop[lane] : -forever;
        }
    }

    /// Round bodies would rock in a heap for ever. So two dynamic bodies resist rolling on each other, but only at a
    /// crawl.
    void resistRolling(Context& context, const WorldManifold& world, Mask single) {
        constexpr float coefficient = 0.01f;  // as a share of that of friction
        constexpr float crawl = 0.25f;        // m/s
        SpatialLanes va = a.read(context.velocities.data());
        SpatialLanes vb = b.read(context.velocities.data());
        const Floats radius = min(abs(dot(world.points[0].armA, normal)), abs(dot(world.points[0].armB, normal)));
        const Floats rolling = vb.angular - va.angular;
        const Floats most = (coefficient * substepCount) * friction * radius * points[0].accumulated;
        const Mask resists = single & (abs(rolling) * radius < crawl);
        rollingTotal = resists ? clamp(-rolling * inverseOrZero(a.angular + b.angular), -most, most) : Floats{};
        va.angular -= rollingTotal * a.angular;
        vb.angular += rollingTotal * b.angular;
        a.write(va, movableA, context.velocities.data());
        b.write(vb, movableB, context.velocities.data());
    }

    /// A point that is apart may close its gap and no more. One that overlaps is a spring.
    [[gnu::always_inline]] Goal pushGoal(std::size_t i, Floats separation, float rate) {
        Point& point = points[i];
        Mask rigid = separation > 0;
        point.slowest = rigid ? separation * -rate : Floats{};
        if (bouncy) {
            rigid |= rebounds[i] > 0;
            point.slowest = max(point.slowest, rebounds[i]);
        }
        const Floats give = rigid ? Floats{} : point.compliance * softness.give;
        const Floats pushOut = min(separation * (-softness.recovery * rate), splat(fastestPushOut));
        const Floats speed = (rigid ? point.slowest : pushOut) - give * (point.accumulated - preload);
        if (!mayBottomOut) return {speed, point.compliance + give};
        const Mask bottomed = (separation < bottoms) & (speed < 0);
        return {bottomed ? Floats{} : speed, point.compliance + (bottomed ? Floats{} : give)};
    }

    /// The complementarity problem of two points is solved exactly, by clamping its free solution one point at a time.
    [[gnu::always_inline]] void solveNormals(SpatialLanes& va, SpatialLanes& vb, const Goal (&goals)[2]) {
        const Floats lack0 = goals[0].speed - parting(0, va, vb);
        const Floats lack1 = goals[1].speed - parting(1, va, vb);
        const Floats mass0 = 1 / goals[0].compliance;
        const Floats mass1 = 1 / goals[1].compliance;
        const Floats share = coupling * mass0;
        const Floats massOfBoth = 1 / (goals[1].compliance - share * coupling);
        const Floats guess = max((lack1 - share * lack0) * massOfBoth, -points[1].accumulated);
        const Floats impulse0 = max((lack0 - coupling * guess) * mass0, -points[0].accumulated);
        const Floats impulse1 = max((lack1 - coupling * impulse0) * mass1, -points[1].accumulated);
        points[0].accumulated += impulse0;
        points[1].accumulated += impulse1;
        const Vectors impulse = normal * (impulse0 + impulse1);
        a.subtract(va, impulse, points[0].leverA * impulse0 + points[1].leverA * impulse1);
        b.add(vb, impulse, points[0].leverB * impulse0 + points[1].leverB * impulse1);
    }

    [[gnu::always_inline]] void solveFriction(SpatialLanes& va, SpatialLanes& vb) {
        const Floats slip = cross(normal, vb.linear - va.linear) +
                            (vb.angular * frictionLeverB - va.angular * frictionLeverA) + surfaceSpeed;
        const Floats grip = friction * (points[0].accumulated + points[1].accumulated);
        const Floats accumulated = clamp(frictionAccumulated - slip * frictionMass, -grip, grip);
        const Floats impulse = accumulated - frictionAccumulated;
        frictionAccumulated = accumulated;
        a.subtract(va, perp(normal) * impulse, frictionLeverA * impulse);
        b.add(vb, perp(normal) * impulse, frictionLeverB * impulse);
    }
};

}  // namespace froth::detail::wide::FROTH_TARGET
