#pragma once

#include <froth/vec2.hpp>

#include <cstdint>

namespace froth {

/// The state of one body or particle, as a field sees it. What a field does not read costs nothing.
struct Sample {
    Vec2 position{};             ///< m, of the center of mass
    Vec2 velocity{};             ///< m/s
    float angle = 0;             ///< rad
    float angularVelocity = 0;   ///< rad/s
    float mass = 1;              ///< kg
    float inertia = 1;           ///< kg m^2 about the center of mass; a particle is a disc
    float radius = 0;            ///< m; for a body, from the center of mass to its farthest point
    float age = 0;               ///< s since it was made
    float time = 0;              ///< s, the world's
    float timeStep = 0;          ///< s for which the force will act
    std::uint32_t seed = 0;      ///< its own for life, for `randomUnit` and `noise`
    std::uint32_t category = 1;  ///< its collision category
    float life = forever;        ///< s that a particle lives in all; `forever` for a body
};

/// A force through the center of mass, and a torque about it.
struct Wrench {
    Vec2 force{};      ///< N
    float torque = 0;  ///< N m, counterclockwise

    constexpr Wrench& operator+=(const Wrench& other) {
        force += other.force;
        torque += other.torque;
        return *this;
    }
};

}  // namespace froth
