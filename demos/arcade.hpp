#pragma once

// What the games share.

#include "skies.hpp"

namespace demos {

/// A number that an overlay can read, and that rewinds: the tag of an unseen body of that name.
void addCounter(froth::World& world, const std::string& name, std::uint64_t value = 0);
std::uint64_t counter(const froth::World& world, const std::string& name);
/// Adds to it.
void count(froth::World& world, const std::string& name, int change = 1);

/// A picture with a pixel for each digit, which is an index into the palette. Any other character is clear.
froth::Image pixelArt(const std::vector<std::string_view>& rows, const std::vector<std::uint32_t>& palette);

/// Drops that fly from a point and fade. They join the world's first set of particles.
void splash(froth::World& world, froth::Vec2 at, froth::Color color, float speed, int drops = 24);

/// The score at the top left and, unless it is empty, a large message in the middle.
void drawScore(froth::Canvas& canvas, const std::string& score, const std::string& message = {});

/// Whether the left button or Space went down.
inline bool clicked(const froth::World& world) {
    return world.input().pressed(froth::Key::MouseLeft) || world.input().pressed(froth::Key::Space);
}

}  // namespace demos
