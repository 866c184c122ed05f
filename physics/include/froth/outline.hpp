#pragma once

#include <froth/bounds.hpp>
#include <froth/shapes.hpp>

#include <vector>

namespace froth {

/// Any shape reduced to what a renderer needs, in meters from the body's origin.
struct Outline {
    /// A solid circle.
    struct Disc {
        Vec2 center{};     ///< m
        float radius = 0;  ///< m
    };

    /// A solid piece: its rim, counterclockwise, then the rim of each hole.
    struct Area {
        std::vector<std::vector<Vec2>> rings{};  ///< m
    };

    /// A stretch of ground.
    struct Line {
        std::vector<Vec2> points{};  ///< m
        bool closed = false;         ///< the last point joins the first
        bool oneSided = false;       ///< solid only from the right of its direction
    };

    std::vector<Disc> discs{};  ///< its circles
    std::vector<Area> areas{};  ///< its other solid pieces
    std::vector<Line> lines{};  ///< its ground
    Bounds bounds{};            ///< of all these

    /// Whether a disc or an area covers the point.
    [[nodiscard]] bool contains(Vec2 point) const;
};

/// The outline of a solid shape. Throws if a dynamic body could not have it.
Outline outlineOf(const Shape& shape);
/// The same for any shape, as a static body has it: a `Polyline` or a `Bezier` gives a line, even a closed one.
Outline groundOutlineOf(const Shape& shape);

/// Convex polygons, counterclockwise, that together make up the area.
std::vector<std::vector<Vec2>> convexPartsOf(const Outline::Area& area);

}  // namespace froth
