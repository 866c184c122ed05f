// Commands that join the bodies at one point, or at two. Where there is no second body, the first is joined to the
// world. Their strengths follow the bodies' masses, so that each works with no tuning.
#pragma once

#include "things.hpp"

namespace froth::detail::editor {

/// Where a click means, and how near in m counts.
struct Aim {
    Vec2 point;
    float reach = 0.1f;
};

enum class Pin : std::uint8_t { Hinge, Motor, KeyedMotor, Weld };
enum class Tie : std::uint8_t { Spring, Bungee, Rope, Chain, Slider, Gears };

/// Near the middle of a body, it is that middle, so that a wheel runs true.
Vec2 pinPoint(World& world, const Aim& aim);
Thing addPin(World& world, Pin kind, const Aim& aim);
Things addTie(World& world, Tie kind, const Aim& from, Vec2 to);
/// Pushes the body at `from` toward `to`, in its own frame, while the key is held.
Thing addThruster(World& world, const Aim& from, Vec2 to, Key key);

}  // namespace froth::detail::editor
