#pragma once

// Backdrops for the effects.

#include "props.hpp"

namespace demos {

void addSky(froth::World& world, froth::Color bottom, froth::Color top);

/// Rolling land across the view, with its crests near `height`.
void addHills(froth::World& world, float height, froth::Color color, float z);

void addFirs(froth::World& world, float ground, float height, froth::Color color, float z);

/// A row of dark houses with a few lit windows.
void addSkyline(froth::World& world, float ground, float height, froth::Color color, float z);

}  // namespace demos
