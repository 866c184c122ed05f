#pragma once

#include <froth/ids.hpp>
#include <froth/vec2.hpp>

namespace froth::detail {

/// News of one part of a body and one part of another.
struct Touch {
    enum class Kind : std::uint8_t { Began, Ended, Pushed };

    Kind kind = Kind::Began;
    BodyId a{};
    BodyId b{};
    Vec2 point{};         ///< when it began
    Vec2 normal{};        ///< when it began
    float impulse = 0;    ///< when it pushed, in a step in which both bodies began to touch something
    bool sensor = false;  ///< either part is one
};

}  // namespace froth::detail
