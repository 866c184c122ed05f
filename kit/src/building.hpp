#pragma once

#include <froth/world.hpp>

#include <algorithm>

namespace froth::detail {

/// Calls `build(bodies)`, and removes the bodies again if it throws.
template <class Build>
std::vector<Body> buildWhole(World& world, const Build& build) {
    std::vector<Body> bodies;
    try {
        build(bodies);
    } catch (...) {
        std::ranges::for_each(bodies, [&](const Body& body) { world.remove(body); });
        throw;
    }
    return bodies;
}

}  // namespace froth::detail
