#pragma once

#include "tables/body_table.hpp"

class b2Body;
class b2World;

namespace froth::detail {

/// The Box2D body for a row of the table. Its origin is the center of mass.
b2Body* makeBody(b2World& world, const BodyTable& bodies, Slot slot);

}  // namespace froth::detail
