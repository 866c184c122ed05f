#pragma once

#include <froth/joint.hpp>
#include "base/slots.hpp"

namespace froth::detail {

enum class JointKind : std::uint8_t { Revolute, Prismatic, Distance, Rope, Weld, Wheel, Pulley, Gear, Motor, Friction };

/// A checked joint as plain data. Anchors and the axis are in their bodies' frames, or the world's if there is no `b`.
struct JointState {
    JointKind kind = JointKind::Revolute;
    BodyId a{};
    BodyId b{};
    Vec2 anchorA{};
    Vec2 anchorB{};
    float restAngle = 0;  ///< of `a` against `b`
    float breakForce = forever;
    bool collide = false;

    // Each of the rest serves only some kinds.
    Vec2 axis{};
    std::optional<Limits> limits{};
    std::optional<Motor> motor{};
    float length = 0;
    float stiffness = 0;
    float damping = 0;
    float ratio = 1;
    Vec2 groundA{};
    Vec2 groundB{};
    JointId gearedA{};
    JointId gearedB{};
    Pose target{};
    float maxForce = 0;
    float maxTorque = 0;

    /// The bodies without which it cannot be simulated. For a gear, those of both its joints.
    std::vector<Slot> bodies{};
};

struct JointTable {
    Slots<JointId> slots;
    std::vector<JointState> states;
    std::size_t breakable = 0;  ///< how many have a `breakForce`
};

}  // namespace froth::detail
