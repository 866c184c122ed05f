#pragma once

#include "body_table.hpp"
#include "box2d/convert.hpp"

namespace froth::detail {

/// Box2D silently cuts any velocity to 2 m and a quarter turn a step. This plans a step so that it never has to:
/// a fast body with nothing in its way is moved by hand, and for the others the step is cut into slices.
struct Pacing {
    struct Flight {
        Slot slot = 0;
        Motion end{};
    };

    int slices = 1;
    std::vector<Flight> flights;

    void plan(const b2World& world, const BodyTable& table, float seconds);
};

}  // namespace froth::detail
