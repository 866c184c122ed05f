#pragma once

#include "rigid/wide/lanes/vectors.hpp"

namespace froth::detail::wide::FROTH_TARGET {

/// A `SpatialVector` in each lane.
struct alignas(4 * width) SpatialLanes {
    Vectors linear;
    Floats angular;
};

/// What the passes of a step work on.
struct SubstepContext {
    SpatialVector* velocities;
    SpatialVector* moves;
    float seconds;
};

/// Where the bodies of one side start the step.
struct alignas(4 * width) StartPoses {
    Vectors center;
    Vectors turn;
    Floats angle;
    Floats weight;
};

/// The bodies at one end of a bundle's constraints.
struct alignas(4 * width) BodyLanes {
    /// Call it once `bodies` is set. Returns a bit for each lane that can move.
    unsigned load(const State& state, StartPoses& starts) {
        const Columns inverseMass = gather([&](std::size_t lane) { return &state.inverseMasses[bodies[lane]]; });
        const Columns frame = gather([&](std::size_t lane) { return &state.paths[bodies[lane]].start; });
        linear = inverseMass.first;
        angular = inverseMass.second;
        starts = {{frame.first, frame.second}, {frame.third, frame.fourth}, inverseMass.third, inverseMass.fourth};
        return bitsOf(linear > 0);
    }

    [[nodiscard, gnu::always_inline]] SpatialLanes read(const SpatialVector* from) const {
        const Columns columns = gather([&](std::size_t lane) { return from + bodies[lane]; });
        return {{columns.first, columns.second}, columns.third};
    }

    /// What cannot move is shared among lanes and threads, so it is not written.
    [[gnu::always_inline]] void write(const SpatialLanes& values, unsigned movable, SpatialVector* to) const {
        const Columns columns{values.linear.x, values.linear.y, values.angular, Floats{}};
        const auto recordOf = [&](std::size_t lane) { return to + bodies[lane]; };
        if (movable == everyLane) return scatter(columns, everyLane, recordOf);
        if (movable != 0) scatter(columns, movable, recordOf);
    }

    void add(SpatialLanes& velocity, const Vectors& impulse, Floats angularImpulse) const {
        velocity = {velocity.linear + impulse * linear, velocity.angular + angularImpulse * angular};
    }

    void subtract(SpatialLanes& velocity, const Vectors& impulse, Floats angularImpulse) const {
        velocity = {velocity.linear - impulse * linear, velocity.angular - angularImpulse * angular};
    }

    std::array<BodyIndex, width> bodies;
    Floats linear;   ///< the inverse of the mass
    Floats angular;  ///< and of the inertia
};

}  // namespace froth::detail::wide::FROTH_TARGET
