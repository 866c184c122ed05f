#pragma once

#include "rigid/wide/softness.hpp"
#include "rigid/wide/solver_joint.hpp"

namespace froth::detail::wide {

/// What one row of a joint asks for, with its limits and its motor's strength taken as they stand.
struct RowEquation {
    static RowEquation fixed(double impulse) { return {.target = impulse}; }

    bool active = false;  ///< whether it asks for a speed
    double target = 0;    ///< that speed, or else the impulse
    double give = 0;      ///< by how much the speed falls short for each unit of impulse
    bool holds = false;   ///< it holds a position, which a heavy load may stretch a little
    // The impulses for which it is the right equation.
    double lowest = -forever;
    double highest = forever;
};

/// How fast a row makes up its error.
enum class Recovery : std::uint8_t {
    None,
    Gentle,  ///< for a mechanism whose joints other bodies keep opening a little, and which would tremble
    Brisk,
};

inline double recoverySpeed(Recovery recovery, double error, double substep) {
    constexpr double gentleShare = 0.03;
    constexpr double gentleError = 0.01;  // m or rad
    if (recovery == Recovery::None) return 0;
    const double small = recovery == Recovery::Gentle ? std::clamp(error, -gentleError, gentleError) : 0;
    return std::clamp<double>(-small * gentleShare - (error - small) * ofJoints.recovery, -longestPullIn,
                              longestPullIn) /
           substep;
}

/// How the impulse of a motor or a spring, and of limits, follows from the speed of their row in one substep.
struct RowLaw {
    /// `compliance` is the speed that a unit of impulse gives the row, times the joints that share its bodies.
    void setDrive(const Drive& drive, double position, double pull, double compliance, double substep) {
        maxImpulse = drive.maxForce * substep;
        speed = drive.speed;
        pullSpeed = -pull * position;
        give = 0;
        if (!(drive.stiffness > 0)) return;
        // A spring that acts where it is keeps its energy, and one that acts where it will be is stable. Only the
        // stiffness that is not safe acts the second way.
        const double implicit = std::max(0.0, drive.stiffness - 1 / (compliance * substep * substep));
        give = 1 / std::max(substep * (drive.damping + substep * implicit), 1e-9 / compliance);
        pullSpeed = -drive.stiffness * substep * position * give;
    }

    /// `drift` is what turning adds to the speed.
    void setLimits(const Drive& drive, double position, double drift, Recovery recovery, double substep) {
        const auto speedToward = [&](double distance) {
            return distance >= 0 ? distance / substep : -recoverySpeed(recovery, distance, substep);
        };
        slowest = -speedToward(position - drive.lower) - drift;
        fastest = speedToward(drive.upper - position) - drift;
    }

    /// A motor that pushed against a limit would bend it, so it asks for no more than that allows.
    [[nodiscard]] double wanted() const {
        return give > 0 ? pullSpeed : std::min(std::max(speed, slowest), fastest) + pullSpeed;
    }

    /// The equation that the row would settle on alone, from its present speed and impulse.
    [[nodiscard]] RowEquation equationAt(double rowSpeed, double impulse, double compliance) const {
        const double freeSpeed = rowSpeed - compliance * impulse;
        const double needed = (wanted() - freeSpeed) / (compliance + give);
        const double driven = std::min(std::max(needed, -maxImpulse), maxImpulse);
        const double reached = freeSpeed + compliance * driven;
        const double atSlowest = drivenBy(wanted() - slowest);
        const double atFastest = -drivenBy(fastest - wanted());
        if (reached < slowest) return {true, slowest, 0, true, atSlowest, forever};
        if (reached > fastest) return {true, fastest, 0, true, -forever, atFastest};
        if (!(std::fabs(needed) < maxImpulse)) return RowEquation::fixed(driven);
        return {true, wanted(), give, false, give > 0 ? atFastest : -maxImpulse, give > 0 ? atSlowest : maxImpulse};
    }

    /// The impulse of the motor or spring, when the row is slower than it wants by this much.
    [[nodiscard]] double drivenBy(double lack) const {
        if (give > 0) return std::min(std::max(lack / give, -maxImpulse), maxImpulse);
        return lack > 0 ? maxImpulse : -maxImpulse;
    }

    double maxImpulse = 0;
    double speed = 0;
    double pullSpeed = 0;
    double give = 0;
    double slowest = 0;
    double fastest = 0;
};

}  // namespace froth::detail::wide
