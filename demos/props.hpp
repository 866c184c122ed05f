#pragma once

// What several demos use.

#include "demo.hpp"

namespace demos {

inline constexpr froth::Color slate = froth::Color::hex(0x2c3450);

/// A floor with its top at y = 0, and unseen walls and a ceiling, so that nothing thrown is lost.
void addRoom(froth::World& world, float width);

/// Smooth curves through crests and hollows, closed underneath so that the land can be filled.
froth::Bezier land(const std::vector<froth::Vec2>& turningPoints);

/// Something that is only seen.
void addScenery(froth::World& world, const froth::Shape& shape, froth::Vec2 position, froth::Color color, float z);

/// Leaves dots where a body has been.
void addTrail(froth::World& world, froth::BodyId body, froth::Color color, float seconds);

void addStars(froth::World& world, float radius);

}  // namespace demos
