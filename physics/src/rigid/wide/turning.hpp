#pragma once

#include "rigid/wide/context.hpp"

// A manifold takes its surface to keep its direction for a whole step. Against a paddle or a flipper that is far from
// true, so such a pair is collided again for each substep.

namespace froth::detail::wide {

/// Whether a body of the pair turns fast, and is held or heavy enough to go on doing so when it is hit.
bool isTurning(const State& state, const Pair& pair);

/// A pair's points of contact for one substep, in the world's axes.
struct SubstepContact {
    struct Point {
        Vec2 armA{};
        Vec2 armB{};
        float separation = Manifold::noPoint;
        float lift = 0;  ///< the speed of parting that makes up for what turning closes
    };

    Vec2 normal{};
    std::array<Point, 2> points{};
};

/// From where the bodies are now, and their velocities. Gives nothing if the last normal should be kept.
std::optional<SubstepContact> collideForSubstep(const Context& context, const Pair& pair, Vec2 lastNormal);

}  // namespace froth::detail::wide
