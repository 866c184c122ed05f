#pragma once

#include <froth/vec2.hpp>

#include <optional>

namespace froth {

/// A point that may be left out. Unlike `std::optional<Vec2>`, it can be written `{x, y}`.
struct OptionalPoint : std::optional<Vec2> {
    using optional::optional;
    OptionalPoint(float x, float y) : optional(Vec2{x, y}) {}
};

}  // namespace froth
