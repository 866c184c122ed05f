#pragma once

#include <froth/world.hpp>

namespace bench {

/// Millions of particles in a disc of radius 50 m, under gravity, friction, an attractor and a vortex.
froth::World fourFieldWorld(int threads, int millions = 1);

}  // namespace bench
