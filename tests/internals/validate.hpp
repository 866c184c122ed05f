#pragma once

#include <froth/world.hpp>

#include <stdexcept>

/// What the validators throw.
struct BrokenInvariant : std::logic_error {
    using std::logic_error::logic_error;
};

/// Checks the wide engine's trees, pairs, graph and islands. It does nothing for a world on Box2D.
void validate(const froth::World& world);
