#include <froth/detail/all_or_nothing.hpp>
#include <froth/detail/checks.hpp>
#include <froth/tiles.hpp>

#include <algorithm>

namespace froth {
namespace {

/// Calls `visit(symbol, its middle, row, column)`.
template <class Visit>
void forEachCell(const TilesDef& def, const Visit& visit) {
    detail::require("TilesDef.size", def.size, {1e-3f, 1e4f, "m"});
    for (std::size_t row = 0; row < def.rows.size(); ++row) {
        for (std::size_t column = 0; column < def.rows[row].size(); ++column) {
            const Vec2 cell{static_cast<float>(column) + 0.5f, static_cast<float>(def.rows.size() - row) - 0.5f};
            visit(def.rows[row][column], def.origin + cell * def.size, row, column);
        }
    }
}

bool isEmpty(char symbol) { return symbol == ' ' || symbol == '.' || symbol == '\r'; }

}  // namespace

std::vector<Body> addTiles(World& world, const TilesDef& def) {
    for (const TileDef& tile : def.legend) {
        if (isEmpty(tile.symbol) || std::ranges::count(def.legend, tile.symbol, &TileDef::symbol) > 1)
            detail::fail("TilesDef.legend has '", std::string{tile.symbol},
                         "' twice, or it is one that stands for an empty cell");
    }
    return detail::allOrNothing<Body>(world, [&](std::vector<Body>& bodies) {
        forEachCell(def, [&](char symbol, Vec2 middle, std::size_t row, std::size_t column) {
            if (isEmpty(symbol)) return;
            const auto tile = std::ranges::find(def.legend, symbol, &TileDef::symbol);
            if (tile == def.legend.end())
                detail::fail("TilesDef.rows[", row, "] has '", std::string{symbol}, "' in column ", column,
                             ", which is not in the legend");
            if (const auto* compound = std::get_if<Compound>(&tile->body.shape);
                compound != nullptr && compound->parts.empty())
                return;
            BodyDef body = tile->body;
            body.position += middle;
            bodies.push_back(world.addBody(body));
        });
    });
}

std::vector<Vec2> placesOf(const TilesDef& def, char symbol) {
    std::vector<Vec2> places;
    forEachCell(def, [&](char found, Vec2 middle, std::size_t /*row*/, std::size_t /*column*/) {
        if (found == symbol) places.push_back(middle);
    });
    return places;
}

}  // namespace froth
