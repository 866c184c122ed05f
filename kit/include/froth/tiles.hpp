#pragma once

#include <froth/world.hpp>

namespace froth {

/// What one character of a level stands for.
struct TileDef {
    char symbol = '#';                                              ///< any but a space or a dot, which are empty
    BodyDef body = {.shape = Box{1, 1}, .type = BodyType::Static};  ///< its position counts from the middle of its cell
};

/// What `addTiles` builds.
struct TilesDef {
    std::vector<std::string> rows{};  ///< from the top; they need not be equally long
    std::vector<TileDef> legend{};    ///< each symbol once
    float size = 1;                   ///< m, of a cell
    Vec2 origin{};                    ///< m, the lower left corner of the level
};

/// Builds a level, with a body for each tile, and returns those in reading order. If one is refused, none is made.
///
///     addTiles(world, {.rows = {"#..#", "####"}, .legend = {{'#'}}});
std::vector<Body> addTiles(World& world, const TilesDef& def);

/// The middles of the cells that hold a symbol, such as where the player starts. `addTiles` skips a symbol whose shape
/// is an empty `Compound`.
std::vector<Vec2> placesOf(const TilesDef& def, char symbol);

}  // namespace froth
