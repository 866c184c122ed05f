#pragma once

#include "rigid/wide/graph.hpp"
#include "tables/body_table.hpp"
#include "tables/joint_table.hpp"

namespace froth::detail::wide {

/// How a joint measures its body a against its body b. Each gives three rows: along, across and angular.
enum class ConstraintType : std::uint8_t {
    Point,     ///< in the world's axes
    Line,      ///< along an axis of b
    Distance,  ///< along the line between the anchors
    Pulley,    ///< along two cords
    Gear,      ///< by two other joints
};

/// What acts on a row that is not locked: a motor or a spring, and limits.
struct Drive {
    float maxForce = 0;  ///< N or N m
    float speed = 0;
    float stiffness = 0;
    float damping = 0;
    float lower = -forever;
    float upper = forever;

    [[nodiscard]] bool acts() const { return maxForce > 0 || lower > -forever || upper < forever; }
};

/// A joint as the solver sees it: every kind is some rows that are locked and some that are driven.
struct alignas(64) SolverJoint {
    /// What it put on its bodies in a step, with torques about their centers of mass.
    struct Totals {
        Wrench onA{};
        Wrench onB{};
        float twist = 0;  ///< the part of the torque on a that is not from the force
    };

    /// The impulses of the last substep, from which the next starts.
    struct Accumulated {
        std::array<float, 3> rows{};
        std::array<float, 2> drives{};
        std::array<float, 2> limits{};
    };

    /// Whether it holds two points together, and no more.
    [[nodiscard]] bool isPlainHinge() const {
        return type == ConstraintType::Point && !locked[2] && !drives[1].acts() && strength == forever;
    }

    alignas(16) Vec2 armA{};
    Vec2 armB{};
    Accumulated accumulated{};
    BodyIndex a = none;
    BodyIndex b = none;  ///< none for the world
    GraphPosition position{};
    Graph::Kind kind = Graph::Kind::Joint;
    bool made = false;
    bool inMesh = false;  ///< it is solved in the graph, and not in a mechanism
    ConstraintType type = ConstraintType::Point;
    std::array<bool, 3> locked{};
    Totals total{};
    Vec2 axis{1, 0};
    float restLength = 0;
    float restAngle = 0;
    float strength = forever;       ///< N, of the locked rows
    float pull = 0;                 ///< the share of its error that a joint of limited strength makes up in a step
    std::array<Drive, 2> drives{};  ///< along, and angular
    Vec2 groundA{};
    Vec2 groundB{};
    float ratio = 1;
    double gearSum = 0;
};

/// Sets what follows from the joint's definition, but for its bodies, and keeps the impulses of the rows that still
/// act.
void describe(SolverJoint& solverJoint, const JointState& joint, const BodyTable& table);

}  // namespace froth::detail::wide
