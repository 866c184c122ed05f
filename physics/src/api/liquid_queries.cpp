#include "base/allowed.hpp"
#include "liquid/places.hpp"
#include "world/world_state.hpp"

namespace froth {
namespace {

using namespace detail;
using namespace detail::liquid;

/// Between the four samples around a point. `offset` is where in its cell each lies, in cells.
template <class Visit>
void forEachSample(const WorldData& data, Vec2 point, Vec2 offset, const Visit& visit) {
    const float cellSize = 2 * data.def.liquidSpacing;
    const GridCoordinate x(point.x - offset.x * cellSize, 1 / cellSize);
    const GridCoordinate y(point.y - offset.y * cellSize, 1 / cellSize);
    const std::array<float, 4> weights = Footprint{.share = {x.within, y.within}}.weights();
    for (std::int32_t i = 0; i < 4; ++i)
        visit(findCell(data.liquid.runs, x.index + i % 2, y.index + i / 2), weights[static_cast<std::size_t>(i)]);
}

/// What turns the table's pressures into N/m.
float pressureScale(const WorldData& data) { return 2 * data.def.liquidSpacing / data.now().substepLength; }

}  // namespace

float World::liquidSpacing() const { return state().data.def.liquidSpacing; }

LiquidSample World::liquidAt(Vec2 point) const {
    require("the point", point, allowed::position);
    const WorldData& data = state().data;
    const LiquidTable& table = data.liquid;
    if (table.runs.empty()) return {};
    LiquidSample sample;
    float seen = 0;
    forEachSample(data, point, {0.5f, 0.5f}, [&](Cell cell, float weight) {
        if (table.fill[cell] == LiquidTable::solid) return;
        seen += weight;
        sample.fill += weight * std::min(table.fill[cell], 1.0f);
        sample.pressure += weight * table.pressure[cell];
    });
    if (!(sample.fill > 0)) return {};
    sample.fill /= seen;
    sample.pressure *= pressureScale(data) / seen;
    forEachSample(data, point, {0, 0.5f},
                  [&](Cell cell, float weight) { sample.velocity.x += weight * table.velocity[0][cell]; });
    forEachSample(data, point, {0.5f, 0},
                  [&](Cell cell, float weight) { sample.velocity.y += weight * table.velocity[1][cell]; });
    return sample;
}

std::vector<LiquidCell> World::liquidCells(const Bounds& bounds) const {
    const WorldData& data = state().data;
    const LiquidTable& table = data.liquid;
    std::vector<LiquidCell> cells;
    for (std::size_t cell = RunLayout::firstCell; const RunKey key : table.runs) {
        for (std::int32_t column = 8 * key.x; column < 8 * key.x + 8; ++column, ++cell) {
            const Vec2 center = Vec2{static_cast<float>(column) + 0.5f, static_cast<float>(key.y) + 0.5f} *
                                (2 * data.def.liquidSpacing);
            if (table.fill[cell] <= 0.5f || !bounds.contains(center)) continue;
            const Vec2 velocity{table.velocity[0][cell] + table.velocity[0][cell + 1],
                                table.velocity[1][cell] + table.velocity[1][findCell(table.runs, column, key.y + 1)]};
            cells.push_back(
                {center, {std::min(table.fill[cell], 1.0f), velocity / 2, table.pressure[cell] * pressureScale(data)}});
        }
    }
    return cells;
}

}  // namespace froth
