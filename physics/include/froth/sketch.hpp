#pragma once

#include <froth/color.hpp>
#include <froth/image.hpp>
#include <froth/sprite.hpp>

#include <vector>

namespace froth {

/// A line that a generator would like drawn.
struct Stroke {
    std::vector<Vec2> points{};  ///< m
    Color color = Color::white;  ///< of the line
    float width = 2;             ///< pixels
    bool behind = false;         ///< whether the bodies that move hide it
};

/// An area that a generator would like drawn, behind the bodies that move.
struct SketchPatch {
    std::vector<Vec2> points{};  ///< m, around it
    Color color = Color::white;  ///< of the inside; it multiplies the image
    Image image{};               ///< if any, cut off at the points
    Sprite placement{};          ///< of that image, in m; its tint is not used
};

/// What the generators draw of themselves, as plain data for whichever renderer is on.
struct Sketch {
    float stepFraction = 1;              ///< pass it to `Body::pose` for smooth motion
    std::vector<Stroke> strokes{};       ///< add to these
    std::vector<SketchPatch> patches{};  ///< and to these
};

}  // namespace froth
