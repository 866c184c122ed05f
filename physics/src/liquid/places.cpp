#include "liquid/places.hpp"

#include <froth/limits.hpp>

namespace froth::detail::liquid {

void PlacedSet::mark(Tiles& tiles, const Grid& grid, const Moment& now) {
    drifts.clear();
    cells.resize(set->size);
    withinX.resize(set->size);
    withinY.resize(set->size);
    for (std::size_t block = 0; block < set->blockCount(); ++block) {
        const Lanes lanes = set->lanes(block, now);
        const std::size_t first = block * blockSize;
        Lane<std::int32_t> columns;
        Lane<std::int32_t> rows;
        Lane<std::int32_t> sound;
        runKernel(grid.instructions, [&] {
            forEachLaneInPlace(lanes.count, [&, &from = (*before)[block], &to = *lanes.motion,
                                             scale = 1 / grid.cellSize, xs = &withinX[first],
                                             ys = &withinY[first]](std::size_t i) {
                const GridCoordinate x(from.x[i], scale);
                const GridCoordinate y(from.y[i], scale);
                columns[i] = x.index;
                rows[i] = y.index;
                xs[i] = x.within;
                ys[i] = y.within;
                sound[i] =
                    static_cast<std::int32_t>(std::fabs(to.vx[i]) + std::fabs(to.vy[i]) < 2 * limits::maxSpeed) &
                    static_cast<std::int32_t>(std::fabs(from.x[i]) + std::fabs(from.y[i]) < 2 * limits::maxPosition);
            });
        });
        if (set->notes[block].hasDelayed || set->notes[block].hasDead) {
            for (std::size_t i = 0; i < lanes.count; ++i) {
                if (secondsLived(lanes, i) < now.substepLength || lanes.traits->life[i] == 0) sound[i] = 0;
            }
        }
        for (std::size_t i = 0; i < lanes.count; ++i)
            cells[first + i] = sound[i] != 0 ? tiles.mark(columns[i], rows[i]) : Tiles::nowhere;
    }
}

void PlacedSet::findCells(const Tiles& tiles) {
    for (Cell& cell : cells) cell = tiles.cellAt(cell);
}

}  // namespace froth::detail::liquid
