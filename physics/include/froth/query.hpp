#pragma once

#include <froth/ids.hpp>
#include <froth/vec2.hpp>

namespace froth {

/// Which bodies a query sees, and which parts of a `Compound`. It never sees those that are not simulated.
struct QueryDef {
    std::uint32_t mask = ~0U;  ///< the categories to see
    bool sensors = false;      ///< whether to see sensors
    BodyId ignore{};           ///< one body not to see, such as the one that asks
};

/// The first thing that a ray or a moving shape meets.
struct Hit {
    BodyId body{};        ///< what it met
    Vec2 point{};         ///< m, on that body
    Vec2 normal{};        ///< out of that body; zero if `inside`
    float distance = 0;   ///< m that it went
    bool inside = false;  ///< whether it began in or on the body, and so went 0 m
};

}  // namespace froth
