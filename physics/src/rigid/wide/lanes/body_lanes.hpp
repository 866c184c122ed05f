#pragma once

#include "rigid/wide/lanes/vectors.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A `Triple` in each lane.
struct alignas(4 * width) Triples {
    Vectors linear;
    Floats angular;
};

/// What the passes of a step work on.
struct Stepping {
    Triple* velocities;
    Triple* moves;
    float substep;
};

/// Where the bodies of one side start the step.
struct alignas(4 * width) Starts {
    Vectors center;
    Vectors turn;
    Floats angle;
};

/// The bodies at one end of a bundle's constraints.
struct alignas(4 * width) Side {
    /// Call it once `bodies` is set. Returns a bit for each lane that can move.
    unsigned load(const State& state, Starts& starts) {
        const Columns mobility = gather([&](std::size_t lane) { return &state.mobilities[bodies[lane]]; });
        const Columns frame = gather([&](std::size_t lane) { return &state.paths[bodies[lane]].start; });
        linear = mobility.first;
        angular = mobility.second;
        starts = {{frame.first, frame.second}, {frame.third, frame.fourth}, mobility.third};
        return bitsOf(linear > 0);
    }

    [[nodiscard, gnu::always_inline]] Triples read(const Triple* from) const {
        const Columns columns = gather([&](std::size_t lane) { return from + bodies[lane]; });
        return {{columns.first, columns.second}, columns.third};
    }

    /// What cannot move is shared among lanes and threads, so it is not written.
    [[gnu::always_inline]] void write(const Triples& values, unsigned movable, Triple* to) const {
        const Columns columns{values.linear.x, values.linear.y, values.angular, Floats{}};
        const auto recordOf = [&](std::size_t lane) { return to + bodies[lane]; };
        if (movable == everyLane) return scatter(columns, everyLane, recordOf);
        if (movable != 0) scatter(columns, movable, recordOf);
    }

    void add(Triples& velocity, const Vectors& impulse, Floats angularImpulse) const {
        velocity = {velocity.linear + impulse * linear, velocity.angular + angularImpulse * angular};
    }

    void subtract(Triples& velocity, const Vectors& impulse, Floats angularImpulse) const {
        velocity = {velocity.linear - impulse * linear, velocity.angular - angularImpulse * angular};
    }

    std::array<Slot, width> bodies;
    Floats linear;   ///< the inverse of the mass
    Floats angular;  ///< and of the inertia
};

}  // namespace froth::detail::wide::FROTH_TARGET
