#pragma once

#include "rigid/box2d/convert.hpp"

namespace froth::detail {

/// As `IRigidEngine::cast`.
void castThrough(const b2World& world, const Bounds& box, Vec2 travel, const float& lastShare,
                 FunctionRef<void(Slot)> visit);

}  // namespace froth::detail
