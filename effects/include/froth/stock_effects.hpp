#pragma once

#include <froth/effect_def.hpp>

#include <span>
#include <string_view>

/// The effects that come with Froth. Each is an ordinary definition, to use or to change, sized for a view of 16 by 9
/// m. They bring their own forces and ignore the world's, so that they look the same in any world; see `globalForces`.
namespace froth::effects {

/// A narrow jet that arcs and falls.
EffectDef fountain();
/// A shoal that mills about the emitter.
EffectDef fish();
/// Streaks that fall 12 m from a line 24 m wide.
EffectDef rain();
/// The same, turned.
EffectDef slantedRain();
/// Flakes at many depths that drift down 12 m from a line.
EffectDef snow();
/// Shells that rise and burst in colors.
EffectDef fireworks();
/// Points that twinkle all over the view.
EffectDef stars();
/// A glowing ball, which has a tail when it moves.
EffectDef fireball();
/// One flash, with sparks, smoke and a boom.
EffectDef explosion();
/// Puffs that rise, grow, turn and thin out.
EffectDef smoke();
/// A slim, tapering flame.
EffectDef candle();
/// A wide blaze that crackles.
EffectDef fire();
/// Mixed leaves that tumble in from a line, with the wind to the right.
EffectDef leaves();
/// Drops that form slowly along a line, and fall.
EffectDef drips();
/// Symbols that rise from a ring.
EffectDef runes();
/// Words and letters that float apart.
EffectDef flyingText();
/// One fire in each blend mode, from left to right.
EffectDef blending();
/// Lights that wander near and far.
EffectDef fireflies();

/// One of those, by the name of its demo.
struct Stock {
    std::string_view name;  ///< such as "slanted-rain"
    EffectDef (*make)();    ///< its function above
};

/// Every one, in alphabetical order.
std::span<const Stock> all();

/// An image that they are drawn with. If there is none of that name, the error lists the names.
const Image& image(std::string_view name);
/// The names of all those images.
std::vector<std::string_view> imageNames();

}  // namespace froth::effects
