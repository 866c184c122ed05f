#pragma once

#include <froth/limits.hpp>
#include "tables/body_table.hpp"

#include <string>

namespace froth::detail {

/// The largest force, on either axis, and torque that one element can take. NaN is never within it.
struct ForceLimit {
    float force = limits::maxParticleForce;
    float torque = limits::maxParticleForce;

    /// What would take a body from the speed limit in one direction to that in the other.
    static ForceLimit ofBody(float mass, float inertia, float seconds) {
        return {2 * limits::maxSpeed / seconds * mass, 2 * limits::maxSpin / seconds * inertia};
    }

    static ForceLimit of(const BodyState& body, float seconds) {
        return body.takesForces() ? ofBody(body.inertia.mass, body.inertia.moment, seconds) : ForceLimit{};
    }

    [[nodiscard]] bool allows(const Wrench& wrench) const {
        // With no branch, so that a loop of these vectorizes.
        return (static_cast<int>(std::fabs(wrench.force.x) <= force) &
                static_cast<int>(std::fabs(wrench.force.y) <= force) &
                static_cast<int>(std::fabs(wrench.torque) <= torque)) != 0;
    }

    /// Why a wrench is not allowed.
    [[nodiscard]] std::string objection(const Wrench& wrench) const;
};

}  // namespace froth::detail
