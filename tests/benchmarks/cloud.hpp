#pragma once

#include <froth/world.hpp>

namespace bench {

/// A million particles in a disc of radius 50 m, under gravity, friction, an attractor and a vortex.
froth::World fourFieldWorld(int threads);

}  // namespace bench
