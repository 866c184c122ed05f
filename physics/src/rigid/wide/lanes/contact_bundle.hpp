#pragma once

#include "rigid/wide/lanes/manifold_lanes.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A contact in each lane. Its two points are solved together, and share one row of friction.
struct alignas(64) ContactBundle {
    struct alignas(4 * width) Point {
        Floats leverA;  ///< of the normal
        Floats leverB;
        Floats held;
        Floats compliance;
        Floats slowest;  ///< the speed of parting that the relax pass holds it to
        Floats given;
        Floats separation;  ///< at the start of the step
    };

    static void prefetchToPrepare(const State& state, std::span<const Index> pairs) {
        for (const Index pair : pairs) {
            prefetch(&state.pairs[pair]);
            prefetch(&state.manifolds[pair].surface);
        }
        prefetchToStore(state, pairs);
    }

    static void prefetchToStore(const State& state, std::span<const Index> pairs) {
        for (const Index pair : pairs) prefetch(&state.manifolds[pair].given);
    }

    void prepare(State& state, std::span<const Index> pairs) {
        Manifolds manifolds(state, pairs);
        bouncy = false;
        touching = fresh = 0;
        for (std::size_t lane = 0; lane < width; ++lane) {
            const Pair& pair = state.pairs[pairs[lane < pairs.size() ? lane : 0]];
            a.bodies[lane] = lane < pairs.size() ? pair.bodies[0] : state.ground();
            b.bodies[lane] = lane < pairs.size() ? pair.bodies[1] : state.ground();
            bouncy |= pair.bouncy;
            touching |= (pair.touching ? 1U : 0U) << lane;
            fresh |= (pair.fresh ? 1U : 0U) << lane;
            slop[lane] = pair.slop;
        }
        Starts startA;
        Starts startB;
        movableA = a.load(state, startA);
        movableB = b.load(state, startB);
        softness = movableA == 0 ? againstScenery : betweenBodies;  // a color has only one of the two kinds

        const Patch patch = manifolds.patch(a, startA, b, startB);
        normal = patch.normal;
        friction = patch.friction;
        surfaceSpeed = patch.surfaceSpeed;
        frictionHeld = patch.frictionHeld;
        frictionGiven = Floats{};
        for (std::size_t i = 0; i < 2; ++i) {
            const auto& [armA, armB, gap, held] = patch.points[i];
            Point& point = points[i];
            point.leverA = cross(armA, normal);
            point.leverB = cross(armB, normal);
            point.held = held;
            point.compliance = complianceOf(point.leverA, point.leverB, point.leverA, point.leverB);
            point.compliance = point.compliance > 0 ? point.compliance : all(1);
            point.given = Floats{};
            point.separation = dot((startB.center - startA.center) + (armB - armA), normal) + gap;
            if (bouncy) rebounds[i] = all(-forever);
        }
        const Mask secondIsDeeper = points[1].separation <= points[0].separation;
        frictionLeverA = dot(choose(secondIsDeeper, patch.points[1].armA, patch.points[0].armA), normal);
        frictionLeverB = dot(choose(secondIsDeeper, patch.points[1].armB, patch.points[0].armB), normal);
        // A little less than the truth, so that two points in one place can still be told apart.
        coupling = 0.999f * complianceOf(points[0].leverA, points[0].leverB, points[1].leverA, points[1].leverB);
        frictionMass = inverseOrZero(complianceOf(frictionLeverA, frictionLeverB, frictionLeverA, frictionLeverB));
    }

    void warmStart(const Stepping& stepping) const {
        Triples va = a.read(stepping.velocities);
        Triples vb = b.read(stepping.velocities);
        const Vectors impulse = normal * (points[0].held + points[1].held) + perp(normal) * frictionHeld;
        a.subtract(
            va, impulse,
            points[0].leverA * points[0].held + points[1].leverA * points[1].held + frictionLeverA * frictionHeld);
        b.add(vb, impulse,
              points[0].leverB * points[0].held + points[1].leverB * points[1].held + frictionLeverB * frictionHeld);
        a.write(va, movableA, stepping.velocities);
        b.write(vb, movableB, stepping.velocities);
    }

    template <Pass Which>
    void solve(const Stepping& stepping) {
        Triples va = a.read(stepping.velocities);
        Triples vb = b.read(stepping.velocities);
        Goal goals[2];
        if constexpr (Which == Pass::Push) {
            const Triples movedA = a.read(stepping.moves);
            const Triples movedB = b.read(stepping.moves);
            for (std::size_t i = 0; i < 2; ++i)
                goals[i] = pushGoal(i, points[i].separation + parting(i, movedA, movedB), 1 / stepping.substep);
        } else {
            for (std::size_t i = 0; i < 2; ++i) goals[i] = {points[i].slowest, points[i].compliance};
        }
        solveNormals(va, vb, goals);
        solveFriction(va, vb);
        a.write(va, movableA, stepping.velocities);
        b.write(vb, movableB, stepping.velocities);

        if constexpr (Which == Pass::Push) {
            // A point that was held back has arrived.
            for (Point& point : points) point.slowest = point.held > 0 ? most(point.slowest, Floats{}) : point.slowest;
        }
    }

    void endSubstep() {
        for (Point& point : points) point.given += point.held;
        frictionGiven += frictionHeld;
    }

    void store(Context& context, std::span<const Index> pairs) const {
        constexpr float deepOverlap = 4;  // slops
        State& state = context.state;
        const Triples movedA = a.read(context.moves.data());
        const Triples movedB = b.read(context.moves.data());
        const Floats atEnd =
            least(points[0].separation + parting(0, movedA, movedB), points[1].separation + parting(1, movedA, movedB));
        // What is about to hit does not touch yet.
        const Floats separation = most(least(points[0].separation, points[1].separation), atEnd);
        const unsigned lanes = (1U << pairs.size()) - 1;
        scatter({points[0].held, points[1].held, frictionHeld, Floats{}}, lanes,
                [&](std::size_t lane) { return &state.manifolds[pairs[lane]].held; });
        scatter({points[0].given, points[1].given, frictionGiven, Floats{}}, lanes,
                [&](std::size_t lane) { return &state.manifolds[pairs[lane]].given; });

        // It takes more to part than to meet, so that rest does not flicker.
        const unsigned touches = bitsOf((points[0].given + points[1].given > 0) | (separation < slop)) |
                                 (touching & bitsOf(separation < 2 * slop));
        const unsigned deep = movableA == 0 ? bitsOf(separation < -deepOverlap * slop) : 0;
        for (unsigned news = lanes & (fresh | deep | (touches ^ touching)); news != 0; news &= news - 1) {
            const int lane = std::countr_zero(news);
            context.news[pairs[static_cast<std::size_t>(lane)]] = (deep >> lane & 1) != 0      ? PairNews::Deep
                                                                  : (touches >> lane & 1) != 0 ? PairNews::Touches
                                                                                               : PairNews::Clear;
        }
    }

    unsigned movableA;
    unsigned movableB;
    unsigned touching;
    unsigned fresh;
    Softness softness;
    bool bouncy;
    Side a;
    Side b;
    Vectors normal;
    Floats frictionLeverA;
    Floats frictionLeverB;
    Floats frictionHeld;  ///< on b, along `perp(normal)`
    Point points[2];
    Floats coupling;
    Floats friction;
    Floats frictionMass;
    Floats surfaceSpeed;
    Floats frictionGiven;
    Floats slop;
    Floats rebounds[2];  ///< the speeds of parting that a bounce in this substep asks for

private:
    /// What a pass wants of a point.
    struct alignas(4 * width) Goal {
        Floats speed;
        Floats compliance;
    };

    /// How the speed of one row answers to an impulse in another, both in one direction.
    [[nodiscard]] Floats complianceOf(Floats leverA, Floats leverB, Floats otherA, Floats otherB) const {
        return a.linear + b.linear + a.angular * leverA * otherA + b.angular * leverB * otherB;
    }

    [[nodiscard]] Floats parting(std::size_t i, const Triples& ofA, const Triples& ofB) const {
        return dot(ofB.linear - ofA.linear, normal) + (ofB.angular * points[i].leverB - ofA.angular * points[i].leverA);
    }

    /// A point that is apart may close its gap and no more. One that overlaps is a spring.
    Goal pushGoal(std::size_t i, Floats separation, float rate) {
        Point& point = points[i];
        Mask rigid = separation > 0;
        point.slowest = rigid ? separation * -rate : Floats{};
        if (bouncy) {
            rigid |= rebounds[i] > 0;
            point.slowest = most(point.slowest, rebounds[i]);
        }
        const Floats give = rigid ? Floats{} : point.compliance * softness.give;
        const Floats pushOut = least(separation * (-softness.recovery * rate), all(fastestPushOut));
        return {(rigid ? point.slowest : pushOut) - give * point.held, point.compliance + give};
    }

    /// The complementarity problem of two points is solved exactly, by clamping its free solution one point at a time.
    void solveNormals(Triples& va, Triples& vb, const Goal (&goals)[2]) {
        const Floats lack0 = goals[0].speed - parting(0, va, vb);
        const Floats lack1 = goals[1].speed - parting(1, va, vb);
        const Floats mass0 = 1 / goals[0].compliance;
        const Floats mass1 = 1 / goals[1].compliance;
        const Floats share = coupling * mass0;
        const Floats massOfBoth = 1 / (goals[1].compliance - share * coupling);
        const Floats guess = most((lack1 - share * lack0) * massOfBoth, -points[1].held);
        const Floats impulse0 = most((lack0 - coupling * guess) * mass0, -points[0].held);
        const Floats impulse1 = most((lack1 - coupling * impulse0) * mass1, -points[1].held);
        points[0].held += impulse0;
        points[1].held += impulse1;
        const Vectors impulse = normal * (impulse0 + impulse1);
        a.subtract(va, impulse, points[0].leverA * impulse0 + points[1].leverA * impulse1);
        b.add(vb, impulse, points[0].leverB * impulse0 + points[1].leverB * impulse1);
    }

    void solveFriction(Triples& va, Triples& vb) {
        const Floats slip = cross(normal, vb.linear - va.linear) +
                            (vb.angular * frictionLeverB - va.angular * frictionLeverA) + surfaceSpeed;
        const Floats grip = friction * (points[0].held + points[1].held);
        const Floats held = within(frictionHeld - slip * frictionMass, -grip, grip);
        const Floats impulse = held - frictionHeld;
        frictionHeld = held;
        a.subtract(va, perp(normal) * impulse, frictionLeverA * impulse);
        b.add(vb, perp(normal) * impulse, frictionLeverB * impulse);
    }
};

}  // namespace froth::detail::wide::FROTH_TARGET
