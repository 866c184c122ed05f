#pragma once

// What the stock effects share.

#include <froth/confinement.hpp>
#include <froth/friction.hpp>
#include <froth/gravity.hpp>
#include <froth/random_force.hpp>
#include <froth/stock_effects.hpp>
#include <froth/turbulence.hpp>

namespace froth::effects {

inline constexpr Range anyAngle{-pi, pi};

constexpr Range upward(float halfAngle) { return {pi / 2 - halfAngle, pi / 2 + halfAngle}; }
constexpr Range downward(float halfAngle) { return {-pi / 2 - halfAngle, -pi / 2 + halfAngle}; }
constexpr Color rgb(std::uint32_t hex, float alpha = 1) { return Color::hex(hex).withAlpha(alpha); }

inline BirthArea line(float width) { return {Polyline{{{-width / 2, 0}, {width / 2, 0}}}}; }
inline Gravity lift(float acceleration) { return Gravity{{0, acceleration}}; }
inline std::vector<Picture> puffs() { return {{image("puff-1")}, {image("puff-2")}, {image("puff-3")}}; }

}  // namespace froth::effects
