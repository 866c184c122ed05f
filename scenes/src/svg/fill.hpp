#pragma once

#include "svg/drawing.hpp"

namespace froth::detail::svg {

/// Turns filled outlines, which may overlap and cross themselves, into polygons that a body can have.
class Filler {
public:
    /// The rings are in meters, within the limit on a shape's size. Slivers are dropped, and counted.
    std::vector<Polygon> fill(const std::vector<std::vector<Vec2>>& rings, Paint rule);

    std::size_t slivers = 0;

private:
    void payFor(const std::vector<std::vector<Vec2>>& rings);

    Budget pairs_{100'000'000, "pairs of edges that lie side by side in a fill"};
    Budget crossings_{limits::maxFileCrossings, "places where a fill crosses itself"};
};

}  // namespace froth::detail::svg
