#pragma once

#include "rigid/wide/context.hpp"
#include "rigid/wide/mechanisms/block_matrix.hpp"

namespace froth::detail::wide {

/// Where a center of mass is, and how its body is turned.
struct BodyPose {
    /// The world's own for `none`.
    static BodyPose atStart(const State& state, BodyIndex body);

    [[nodiscard]] Point turned(Vec2 local) const { return axis * local.x + Point{-axis.y, axis.x} * local.y; }
    /// `move` is along x, along y and an angle.
    [[nodiscard]] BodyPose movedBy(const Vector3& move) const;

    Point center{};
    Point axis{1, 0};
    double angle = 0;
};

/// A joint at some poses of its bodies. Its rows are along, across and angular; a gear has only the first.
struct JointGeometry {
    Vector3 errors{};
    std::array<Matrix3, 4> jacobians{};  ///< by end: how the errors change as that body moves
    std::array<Point, 2> arms{};
};

/// `ends` are the poses of its bodies, in the order of `MechanismPlan::Joint`.
void measureJoint(const Context& context, Slot joint, const std::array<const BodyPose*, 4>& ends,
                  JointGeometry& geometry);

/// What acts on the first or the last row, if that is not locked.
Drive driveOfRow(const SolverJoint& joint, std::size_t row);

/// The sum that the gear keeps, as it is now.
double gearSumOf(const Context& context, Slot joint);

}  // namespace froth::detail::wide
