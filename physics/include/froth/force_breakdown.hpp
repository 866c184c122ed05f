#pragma once

#include <froth/force_generator.hpp>
#include <froth/ids.hpp>
#include <froth/sample.hpp>

#include <memory>
#include <string>
#include <vector>

namespace froth {

/// Where a push on a body came from.
enum class ForceSource : std::uint8_t {
    Generator,      ///< a force generator or a spring, on this body or pushing back from another
    Direct,         ///< `Body::addForce` and the like
    Impulse,        ///< a change of velocity by a behavior or a handler
    Contact,        ///< a body that it touches, with friction
    Joint,          ///< a joint, with its limits and motor
    Particles,      ///< particles that hit it
    FixedRotation,  ///< what keeps it from turning
    Sleep,          ///< what is left to hold it still, beside the contacts and joints that it fell asleep with
    Liquid,         ///< the pressure and drag of liquids
};

/// One push on a body, as a mean over the last step.
struct ForcePart {
    ForceSource source = ForceSource::Generator;   ///< what kind of thing pushed
    std::string name{};                            ///< the generator's, one that it gave, or a word like "contact"
    Vec2 force{};                                  ///< N
    float torque = 0;                              ///< N m about the center of mass, with that of the force
    Vec2 offset{};                                 ///< m from the center of mass to where it acts, in world axes
    std::shared_ptr<IForceGenerator> generator{};  ///< which, if it was a generator that still exists
    BodyId other{};                                ///< the body beyond a contact, a joint or a spring
    JointId joint{};                               ///< which, if it was a joint
    float work = 0;                                ///< J of kinetic energy that it gave the body in the step
};

/// Why a body's motion changed in the last step. The parts add up to `net`.
///
///     world.recordForces();
///     world.step();
///     for (const ForcePart& part : ball.forces().parts) std::cout << part.name << ' ' << part.force << '\n';
struct ForceBreakdown {
    bool recorded = false;           ///< false if the step was not recorded, or the body took no forces in it
    std::vector<ForcePart> parts{};  ///< in the order of `ForceSource`
    Wrench net{};                    ///< mass and inertia times the acceleration that was measured
};

/// A point at which two bodies press on each other.
struct ContactPoint {
    BodyId a{};                 ///< one body
    BodyId b{};                 ///< the other
    Vec2 point{};               ///< m
    Vec2 normal{};              ///< of length 1, from a to b
    float impulse = 0;          ///< N s on b along the normal, in the last step
    float frictionImpulse = 0;  ///< N s on b along `perp(normal)`
};

}  // namespace froth
