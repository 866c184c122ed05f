#pragma once

#include <cstddef>

/// What a world allows. A value outside these is an `Error`, never clamped.
namespace froth::limits {

inline constexpr float minSize = 1e-3f;                  ///< m, across a solid shape
inline constexpr float maxSize = 1e4f;                   ///< m, across a shape or from its origin on either axis
inline constexpr std::size_t maxPoints = 100'000;        ///< in one shape, after curves are flattened
inline constexpr int maxNesting = 16;                    ///< of a Compound in a Compound, or a step in a step
inline constexpr float maxPosition = 1e6f;               ///< m from the origin, on either axis
inline constexpr float maxAngle = 1e9f;                  ///< rad
inline constexpr float maxSpeed = 1e4f;                  ///< m/s
inline constexpr float maxSpin = 1e4f;                   ///< rad/s
inline constexpr float minMass = 1e-9f;                  ///< kg
inline constexpr float maxMass = 1e12f;                  ///< kg
inline constexpr float maxFriction = 1e3f;               ///< Coulomb's coefficient
inline constexpr float maxRestitution = 10;              ///< the share of its speed that a bounce keeps
inline constexpr float maxParticleForce = 1e18f;         ///< N on either axis, and N m
inline constexpr std::size_t maxParticles = 50'000'000;  ///< in one set
inline constexpr float minLiquidSpacing = 1e-3f;         ///< m
inline constexpr float maxLiquidSpacing = 10;            ///< m
inline constexpr float minHitSpeed = 1;                  ///< m/s at which two bodies must meet for it to be a hit
inline constexpr float minTimeStep = 1e-5f;              ///< s
inline constexpr float maxTimeStep = 0.1f;               ///< s
inline constexpr int maxSubsteps = 64;                   ///< in one step
inline constexpr int maxThreads = 256;                   ///< of one world
inline constexpr int maxStepsInAdvance = 10'000'000;     ///< in one call of `World::advance`

}  // namespace froth::limits
