#pragma once

#include "liquid/grid.hpp"
#include "liquid/raster.hpp"
#include "liquid/tiles.hpp"
#include "liquid/wet_bodies.hpp"
#include "rigid/rigid_engine.hpp"

namespace froth::detail::liquid {

/// The bodies, and which of them the liquid meets.
struct Surroundings {
    const BodyTable& bodies;
    const IRigidEngine& engine;
    Filter filter;
    bool frozen = false;  ///< whether all count as static
};

/// Draws the bodies into the grid, tile by tile.
///
/// Scenery closes the share of each face that lies in it. A moving body takes the share that it covers of the square
/// around the face, which changes smoothly as it moves (Batty, Bertails and Bridson, 2007). Neither stops the flow
/// through a part that is thinner than a cell or two, so such a part closes each face whose centers it comes between.
class SolidPainter {
public:
    void paint(const Tiles& tiles, const Surroundings& surroundings, Grid& grid, WetBodies& wet);

private:
    struct Solid {
        Convex shape;  ///< in the world
        std::uint32_t body = 0;
        bool thin = false;
    };

    /// The nearest point of a solid to a center.
    struct Sighting {
        std::uint32_t place = 0;  ///< in the tile
        Screen screen;
        const Solid* solid = nullptr;
    };

    struct Canvas;

    void gather(const Tile& tile, const Surroundings& surroundings, float cellSize, WetBodies& wet);
    void paintBody(std::span<const Solid> solids, Canvas& canvas, const Grid& grid, WetBodies& wet);
    void findScreens(const Canvas& canvas, Grid& grid);
    void paintTile(const Tile& tile, Grid& grid, WetBodies& wet);

    std::vector<Slot> nearby_;
    std::vector<Index> pieces_;
    std::vector<Solid> solids_;                   ///< of one tile, body by body
    std::vector<std::span<const Solid>> groups_;  ///< by body
    std::vector<Sighting> sightings_;
    Contour contour_;
};

}  // namespace froth::detail::liquid
