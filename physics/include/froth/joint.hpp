#pragma once

#include <froth/body.hpp>
#include <froth/sample.hpp>

#include <optional>

namespace froth {

/// How far a joint may go from where it was made: rad for a revolute joint, m for a sliding one.
struct Limits {
    float lower = 0;  ///< the least
    float upper = 0;  ///< the most

    friend bool operator==(Limits, Limits) = default;
};

/// Drives a joint's body `a` against its body `b`.
struct Motor {
    float speed = 0;      ///< rad/s counterclockwise, or m/s along the axis of a prismatic joint
    float maxTorque = 0;  ///< N m, for a revolute or wheel joint
    float maxForce = 0;   ///< N, for a prismatic joint

    friend bool operator==(Motor, Motor) = default;
};

/// A read-only handle to a joint. It is gone when it breaks, or when it or one of its bodies is removed.
class ConstJoint : public detail::Handle<JointId> {
public:
    /// Whether the joint still exists.
    [[nodiscard]] bool valid() const;

    /// The body that it holds.
    [[nodiscard]] BodyId a() const;
    /// The default id, if it is joined to the world.
    [[nodiscard]] BodyId b() const;

    /// Of `a` against `b`, since the joint was made, in rad.
    [[nodiscard]] float angle() const;
    /// How far `a` has moved along the axis, in m. For a joint without an axis, how far apart its anchors are.
    [[nodiscard]] float translation() const;
    /// What it put on `a` in the last step.
    [[nodiscard]] Wrench reaction() const;

    /// How far it may go, if it is limited.
    [[nodiscard]] std::optional<Limits> limits() const;
    /// What drives it, if anything.
    [[nodiscard]] std::optional<Motor> motor() const;

    /// A line to draw for it, from its anchor on `a` to that on `b`. A gear has none.
    [[nodiscard]] std::vector<Vec2> line(float stepFraction = 1) const;
};

/// A handle to a joint. Revolute, prismatic and wheel joints have limits and a motor, which can change at any time.
class Joint : public ConstJoint {
public:
    /// Gives it limits, or changes them.
    void setLimits(Limits limits) const;
    /// Lets it go any distance.
    void removeLimits() const;
    /// Gives it a motor, or changes that.
    void setMotor(Motor motor) const;
    /// Lets it run free.
    void removeMotor() const;
    /// Moves the goal of a `MotorJoint`.
    void setTarget(Pose target) const;
};

/// A joint or a spring was pulled harder than its breaking force, and is gone.
struct Break {
    JointId joint{};                            ///< which, if it was a joint
    std::shared_ptr<IForceGenerator> spring{};  ///< which, if it was a spring
    Body a{};                                   ///< its first body, if it had one
    Body b{};                                   ///< its second, if it had one
    Vec2 point{};                               ///< m, where it was
    float force = 0;                            ///< N
};

}  // namespace froth

template <>
struct std::hash<froth::ConstJoint> : froth::detail::HandleHash {};
template <>
struct std::hash<froth::Joint> : froth::detail::HandleHash {};
