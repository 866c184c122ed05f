#pragma once

#include "rigid/box2d/convert.hpp"
#include "tables/body_table.hpp"
#include "tables/joint_table.hpp"

namespace froth::detail {

/// Box2D silently cuts any velocity to 2 m and a quarter turn a step. This plans a step so that it never has to:
/// a fast body with nothing in its way is moved by hand, and for the others the step is cut into slices.
struct Pacing {
    struct FreeMove {
        Slot slot = 0;
        Motion end{};
    };

    int slices = 1;
    std::vector<FreeMove> freeMoves;

    void plan(const b2World& world, const BodyTable& table, const JointTable& joints, float seconds);
};

/// Whether a body could pass through another dynamic one in a slice, so that Box2D must treat it as a bullet.
bool isBullet(const b2Body& body, const Inertia& inertia, float seconds);

}  // namespace froth::detail
