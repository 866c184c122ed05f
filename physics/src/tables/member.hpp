#pragma once

#include <froth/spring_link.hpp>
#include "base/slots.hpp"

namespace froth::detail {

/// A body, or a particle by its index in this substep. With neither, a fixed point.
struct Member {
    BodyId body{};
    ParticlesId set{};
    std::size_t index = 0;

    friend bool operator==(const Member&, const Member&) = default;
};

/// A spring that a generator has asked for in this substep.
struct SpringRequest {
    SpringRequest(const SpringLink& spring, const Member& first, const Member& second, Slot by)
        : link(spring), from(first), to(second), generator(by) {}

    SpringLink link;
    Member from;
    Member to;
    Slot generator = 0;
};

/// A force on a particle that is given after its move, as if it had acted before.
struct DeferredForce {
    Slot set = 0;
    std::size_t index = 0;
    Vec2 force{};
};

}  // namespace froth::detail
