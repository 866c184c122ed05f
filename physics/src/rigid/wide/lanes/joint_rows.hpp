#pragma once

#include "rigid/wide/lanes/vectors.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A value for each row of a joint.
struct alignas(4 * width) Rows {
    Floats along;
    Floats across;
    Floats angular;
};

inline Rows operator+(const Rows& a, const Rows& b) {
    return {a.along + b.along, a.across + b.across, a.angular + b.angular};
}
inline Rows operator-(const Rows& a, const Rows& b) {
    return {a.along - b.along, a.across - b.across, a.angular - b.angular};
}
inline Rows operator*(const Rows& a, const Rows& b) {
    return {a.along * b.along, a.across * b.across, a.angular * b.angular};
}
inline Rows operator*(const Rows& a, Floats factor) {
    return {a.along * factor, a.across * factor, a.angular * factor};
}
inline Floats dot(const Rows& a, const Rows& b) {
    return a.along * b.along + a.across * b.across + a.angular * b.angular;
}

/// How the speeds of the three rows answer to impulses in them. It is symmetric.
struct alignas(4 * width) Compliance {
    Rows along;
    Rows across;
    Rows angular;
};

/// Rounding must not leave a pivot of an elimination at nothing.
inline Floats massOfPivot(Floats pivot, Floats whole) { return inverseOrZero(max(pivot, whole * 1e-5f)); }

/// The speed at which a locked row makes up its error.
inline Floats recoveryOf(Floats error, float substep) {
    return clamp(error * -ofJoints.recovery, splat(-longestPullIn), splat(longestPullIn)) * (1 / substep);
}

/// The locked rows' compliance, factored as L D L^T.
struct alignas(4 * width) Lock {
    /// `locked` is 1 or 0 for each row.
    void factor(const Compliance& of, const Rows& locked) {
        masses.along = locked.along * inverseOrZero(of.along.along);
        acrossByAlong = of.along.across * masses.along;
        angularByAlong = of.along.angular * masses.along;
        masses.across =
            locked.across * massOfPivot(of.across.across - acrossByAlong * of.along.across, of.across.across);
        const Floats left = of.across.angular - acrossByAlong * of.along.angular;
        angularByAcross = left * masses.across;
        masses.angular = locked.angular *
                         massOfPivot(of.angular.angular - angularByAlong * of.along.angular - angularByAcross * left,
                                     of.angular.angular);
    }

    /// The impulses that change the locked rows' speeds by this much.
    [[nodiscard]] Rows impulsesFor(const Rows& change) const {
        const Floats across = change.across - acrossByAlong * change.along;
        Rows impulses;
        impulses.angular = (change.angular - angularByAlong * change.along - angularByAcross * across) * masses.angular;
        impulses.across = across * masses.across - angularByAcross * impulses.angular;
        impulses.along =
            change.along * masses.along - acrossByAlong * impulses.across - angularByAlong * impulses.angular;
        return impulses;
    }

    Rows masses;
    Floats acrossByAlong;
    Floats angularByAlong;
    Floats angularByAcross;
};

/// The motor or spring of one row, and its limits.
struct alignas(4 * width) DrivenRow {
    void set(std::size_t lane, const SolverJoint& solverJoint, std::size_t which, float substep) {
        const Drive& drive = solverJoint.drives[which];
        const float resistance = drive.damping + substep * drive.stiffness;
        const bool sprung = drive.stiffness > 0;
        acts[lane] = drive.acts() ? -1 : 0;
        maxImpulse[lane] = drive.maxForce * substep;
        speed[lane] = drive.speed;
        pull[lane] =
            sprung ? std::min(drive.stiffness / resistance, 1 / substep) : solverJoint.pull / (substep * substepCount);
        give[lane] = sprung ? std::min(1 / (substep * resistance), 1e30f) : 0;
        lower[lane] = std::max(drive.lower, -1e12f);
        upper[lane] = std::min(drive.upper, 1e12f);
        driveImpulse[lane] = solverJoint.accumulated.drives[which];
        limitImpulse[lane] = solverJoint.accumulated.limits[which];
    }

    /// Returns the impulse for the row.
    template <Pass Which>
    Floats solve(Floats position, Floats velocity, float substep) {
        const Floats mass = inverseOrZero(compliance);
        const auto wall = [&](Floats distance, Floats& wallMass) {
            const Mask past = distance < 0;
            wallMass = Which == Pass::Push ? (past ? mass * (1 / (1 + ofJoints.give)) : mass) : mass;
            const Floats back =
                Which == Pass::Push ? max(distance * ofJoints.recovery, splat(-longestPullIn)) : Floats{};
            return (past ? back : distance) / substep;
        };
        Floats lowMass;
        Floats highMass;
        const Floats slowest = -wall(position - lower, lowMass);
        const Floats fastest = wall(upper - position, highMass);

        // A motor that pushed against a limit would bend it.
        const Floats wanted = clamp(speed, slowest, fastest) - pull * position;
        const Floats driven =
            clamp(driveImpulse + (wanted - velocity - give * driveImpulse) * inverseOrZero(compliance + give),
                  -maxImpulse, maxImpulse);
        const Floats unlimited = velocity + compliance * (driven - driveImpulse - limitImpulse);
        const Floats limited =
            max((slowest - unlimited) * lowMass, Floats{}) + min((fastest - unlimited) * highMass, Floats{});
        const Floats impulse = (driven - driveImpulse) + (limited - limitImpulse);
        driveImpulse = driven;
        limitImpulse = limited;
        return impulse;
    }

    Rows response;      ///< a unit of impulse in this row, with what keeps the locked rows as they are
    Floats compliance;  ///< to that
    Mask acts;
    Floats maxImpulse;
    Floats speed;
    Floats pull;
    Floats give;
    Floats lower;
    Floats upper;
    Floats driveImpulse;
    Floats limitImpulse;
};

}  // namespace froth::detail::wide::FROTH_TARGET
