#pragma once

#include <froth/vec2.hpp>

namespace froth {

/// Where something is and how it is turned.
struct Pose {
    Vec2 position{};  ///< m
    float angle = 0;  ///< rad, counterclockwise

    /// Where a point of its own frame lies in the world.
    [[nodiscard]] Vec2 toWorld(Vec2 local) const { return position + rotate(local, angle); }
    /// The other way around.
    [[nodiscard]] Vec2 toLocal(Vec2 world) const { return rotate(world - position, -angle); }
};

}  // namespace froth
