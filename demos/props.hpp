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

/// Hangs a bob from a point of `holder`, or of the world, on a bar with no mass. The angle is from straight down.
froth::Body addBob(froth::World& world, froth::Vec2 pivot, float length, float angle, froth::BodyDef bob,
                   const froth::Body& holder = {});

/// The energy of some bodies, in J.
struct Energy {
    double kinetic = 0;
    double potential = 0;
};

double kineticEnergy(const froth::ConstBody& body);
/// Of the dynamic bodies under the default gravity, from y = 0.
Energy energyUnderGravity(const froth::World& world);
/// A bar of both kinds along the bottom of the screen, and their sum as a share of what it was at the start.
void drawEnergy(froth::Canvas& canvas, Energy now, Energy start);

/// The energy of the world that `build` makes.
inline Energy energyAtStart(void (*build)(froth::World&), Energy (*measure)(const froth::World&)) {
    froth::World world({.threads = 1});
    build(world);
    return measure(world);
}

void addStars(froth::World& world, float radius);

}  // namespace demos
