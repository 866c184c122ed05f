#pragma once

// What `World::addJoint` makes joints from.
//
//     Joint flipper = world.addJoint(RevoluteJoint{.a = bat, .anchor = {-1, 0}, .limits = {{-0.5f, 0.5f}}});

#include <froth/joint.hpp>
#include <froth/optional_point.hpp>

#include <optional>
#include <variant>

namespace froth {

/// Where a joint is fixed in its bodies, for one that is not at rest when it is made.
struct JointFrames {
    Vec2 anchorA{};   ///< m, in the frame of `a`
    Vec2 anchorB{};   ///< m, in the frame of `b`, or of the world
    Vec2 axis{};      ///< in that same frame, for a joint that slides
    float angle = 0;  ///< rad of `a` against `b`, at rest

    friend bool operator==(const JointFrames&, const JointFrames&) = default;
};

/// A hinge.
struct RevoluteJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchor{};              ///< m, in the world; by default the center of mass of `a`
    std::optional<Limits> limits{};      ///< rad
    std::optional<Motor> motor{};        ///< turns it
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    std::optional<JointFrames> local{};  ///< in place of the anchor
};

/// A slider that does not turn.
struct PrismaticJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchor{};              ///< m, in the world; by default the center of mass of `a`
    Vec2 axis{1, 0};                     ///< the direction in which it slides
    std::optional<Limits> limits{};      ///< m
    std::optional<Motor> motor{};        ///< pushes it along
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    std::optional<JointFrames> local{};  ///< in place of the anchor and the axis
};

/// A rigid rod between two points. It can be made soft, but a `Spring` keeps its energy better.
struct DistanceJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchorA{};             ///< m, in the world; by default the center of mass of `a`
    OptionalPoint anchorB{};             ///< m, in the world; by default the center of mass of `b`
    std::optional<float> length{};       ///< m; by default their distance now
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    float stiffness = 0;                 ///< N/m; at 0 it is rigid
    float damping = 0;                   ///< N s/m
    std::optional<JointFrames> local{};  ///< in place of the anchors
};

/// A rope between two points: it only keeps them from parting.
struct RopeJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchorA{};             ///< m, in the world; by default the center of mass of `a`
    OptionalPoint anchorB{};             ///< m, in the world; by default the center of mass of `b`
    std::optional<float> length{};       ///< m; by default their distance now
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    std::optional<JointFrames> local{};  ///< in place of the anchors
};

/// Glue. To join shapes for good, a `Compound` is stiffer.
struct WeldJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchor{};              ///< m, in the world; by default the center of mass of `a`
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    float stiffness = 0;                 ///< N m/rad against bending; at 0 it is rigid
    float damping = 0;                   ///< N m s/rad
    std::optional<JointFrames> local{};  ///< in place of the anchor
};

/// A wheel `a` on a sprung axle of a chassis `b`.
struct WheelJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchor{};              ///< m, in the world; by default the center of mass of `a`
    Vec2 axis{0, 1};                     ///< the direction in which the spring gives
    float stiffness = 0;                 ///< N/m; at 0 the axle is rigid
    float damping = 0;                   ///< N s/m
    std::optional<Limits> limits{};      ///< m, along the axis
    std::optional<Motor> motor{};        ///< turns the wheel
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    std::optional<JointFrames> local{};  ///< in place of the anchor and the axis
};

/// A taut cord over two fixed points: length A + ratio * length B stays the same.
struct PulleyJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< the body at the other end
    OptionalPoint anchorA{};             ///< m, in the world; by default the center of mass of `a`
    OptionalPoint anchorB{};             ///< m, in the world; by default the center of mass of `b`
    Vec2 groundA{};                      ///< m, the fixed point above `a`
    Vec2 groundB{};                      ///< m, the fixed point above `b`
    float ratio = 1;                     ///< above 0
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    std::optional<float> length{};       ///< m, that sum; by default what it is now
    std::optional<JointFrames> local{};  ///< in place of the anchors
};

/// Couples two revolute or prismatic joints: travel of `a` + ratio * travel of `b` stays the same.
struct GearJoint {
    Joint a{};             ///< one joint
    Joint b{};             ///< the other
    float ratio = 1;       ///< not 0
    bool collide = false;  ///< whether the two geared bodies still collide
};

/// Drives `a` toward a pose, with limited strength.
struct MotorJoint {
    Body a{};                      ///< the body that it holds
    Body b{};                      ///< what it holds it to; by default the world
    std::optional<Pose> target{};  ///< in the frame of `b`, or of the world; by default the pose that it has
    float maxForce = 1000;         ///< N
    float maxTorque = 1000;        ///< N m
    float breakForce = forever;    ///< N
    bool collide = false;          ///< whether the two bodies still collide
};

/// Dry friction between two bodies that need not touch, as of a table seen from above.
struct FrictionJoint {
    Body a{};                            ///< the body that it holds
    Body b{};                            ///< what it holds it to; by default the world
    OptionalPoint anchor{};              ///< m, in the world; by default the center of mass of `a`
    float maxForce = 1;                  ///< N
    float maxTorque = 1;                 ///< N m
    float breakForce = forever;          ///< N
    bool collide = false;                ///< whether the two bodies still collide
    std::optional<JointFrames> local{};  ///< in place of the anchor
};

/// Any of these.
using JointDef = std::variant<RevoluteJoint, PrismaticJoint, DistanceJoint, RopeJoint, WeldJoint, WheelJoint,
                              PulleyJoint, GearJoint, MotorJoint, FrictionJoint>;

}  // namespace froth
