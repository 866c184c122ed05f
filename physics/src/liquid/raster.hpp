#pragma once

// What a convex piece covers of one tile. Lengths are in cells, from the tile's lower left corner.

#include "geometry/convex.hpp"
#include "liquid/run_layout.hpp"

namespace froth::detail::liquid {

/// A value for each face of a tile's cells: by axis, by its place along that axis, and by its place across.
using TileFaces = std::array<std::array<std::array<float, cellsInRun>, cellsInRun + 1>, 2>;

/// The outline of a piece, counterclockwise, with round parts as short edges that keep their area.
class Contour {
public:
    /// The shape and the corner are in m.
    void trace(const Convex& shape, Vec2 corner, float cellSize);

    [[nodiscard]] std::span<const Vec2> points() const { return points_; }

    /// Adds the share of each face that lies within it.
    void coverFaces(TileFaces& covered) const;
    /// Sets to 1 each face whose two centers it comes between. Touching pieces leave no gap.
    void cutFaces(TileFaces& cut) const;

private:
    struct Chord {
        float low = forever;
        float high = -forever;
    };
    /// Where it lies on the line along `axis` whose other coordinate is `at`.
    [[nodiscard]] Chord chord(std::size_t axis, float at) const;

    std::vector<Vec2> points_;
    Bounds bounds_;
};

/// The covered share of each quarter of a cell, in the tile and half a cell around it.
class Coverage {
public:
    void add(const Contour& contour);
    void add(const Coverage& other);
    /// Pieces may overlap.
    void capAtFull();

    /// Sets the covered share of the square of a cell's size around each face.
    void aroundFaces(TileFaces& shares) const;
    /// The same around each center, with the weights that particles have there: by row and column.
    [[nodiscard]] std::array<std::array<float, cellsInRun>, cellsInRun> aroundCenters() const;

private:
    static constexpr std::size_t side = 2 * cellsInRun + 2;
    static constexpr std::size_t paddedSide = 20;

    void addEdge(Vec2 from, Vec2 to);

    std::array<std::array<float, paddedSide>, side> quarters_{};
};

}  // namespace froth::detail::liquid
