#pragma once

#include <froth/world.hpp>

namespace froth::detail {

/// Calls `build(parts)`, and removes the parts again if it throws.
template <class Part, class Build>
std::vector<Part> allOrNothing(World& world, const Build& build) {
    std::vector<Part> parts;
    try {
        build(parts);
    } catch (...) {
        for (const Part& part : parts) world.remove(part);
        throw;
    }
    return parts;
}

}  // namespace froth::detail
