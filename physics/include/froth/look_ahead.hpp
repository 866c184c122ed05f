#pragma once

// Questions about the future. Each runs a fork, so it never changes the world. Behaviors run in that fork too; if
// one asks such a question there, it gets an empty answer.

#include <froth/world.hpp>

namespace froth {

/// What takes part in a prediction.
struct PredictionDef {
    bool particles = true;  ///< without them, each set is empty and has no room: far faster, but they push nothing
};

/// A collision to come.
struct Prediction {
    float seconds = 0;  ///< from now; 0 if the shape overlaps something already
    BodyId body{};      ///< what it meets
    Vec2 point{};       ///< m, where
};

/// If this body were added now, what is the first solid thing that it would touch within `seconds`?
std::optional<Prediction> predictCollision(const World& world, const BodyDef& body, float seconds,
                                           const PredictionDef& def = {});

/// The body's position now and after each step of the next `seconds`, for as long as it lasts.
std::vector<Vec2> predictPath(const World& world, BodyId body, float seconds, const PredictionDef& def = {});

/// The same for a body that would be added now: an aim preview.
std::vector<Vec2> predictPath(const World& world, const BodyDef& body, float seconds, const PredictionDef& def = {});

}  // namespace froth
