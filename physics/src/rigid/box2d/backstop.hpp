#pragma once

#include "rigid/box2d/convert.hpp"

namespace froth::detail {

/// When a bullet hits a body, Box2D can push that one through thin scenery. If the middle of one of the body's fixtures
/// has got into scenery since `start`, this takes the body back along its way. It keeps its velocity.
void holdBackAtScenery(b2Body& body, const Pose& start, const BodyTable& table);

}  // namespace froth::detail
