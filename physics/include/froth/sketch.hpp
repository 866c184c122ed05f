#pragma once

#include <froth/color.hpp>
#include <froth/vec2.hpp>

#include <vector>

namespace froth {

/// A line that a generator would like drawn.
struct Stroke {
    std::vector<Vec2> points{};  ///< m
    Color color = Color::white;  ///< of the line
    float width = 2;             ///< pixels
};

/// What the generators draw of themselves, as plain data for whichever renderer is on.
struct Sketch {
    float stepFraction = 1;         ///< pass it to `Body::pose` for smooth motion
    std::vector<Stroke> strokes{};  ///< add to these
};

}  // namespace froth
