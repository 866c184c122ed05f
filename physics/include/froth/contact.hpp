#pragma once

#include <froth/body.hpp>

namespace froth {

/// Which end of a contact this is.
enum class Phase : std::uint8_t {
    Begin,  ///< the bodies touch, and did not before
    End,    ///< they no longer do
};

/// Two bodies began or ceased to touch. There is one for a pair, however many of their solid parts touch, and one
/// for their sensors. Each `Begin` is followed by one `End`, even if a body is removed.
struct Contact {
    Body a{};                    ///< one body; if it was removed, it still gives its id and tag
    Body b{};                    ///< the other
    Phase phase = Phase::Begin;  ///< which of the two happened
    Vec2 point{};                ///< m, where they first touched
    Vec2 normal{};               ///< of length 1, from a to b, when they first touched
    float impulse = 0;           ///< N s along the normal in the first step; 0 at the end
    bool sensor = false;         ///< whether it is a sensor that touches, which stops nothing
    float approachSpeed = 0;     ///< m/s at which they closed along the normal, before the blow; 0 at the end
};

}  // namespace froth
