#include "liquid/tiles.hpp"

#include <algorithm>
#include <cmath>

namespace froth::detail::liquid {
namespace {

// In cells, around a crowded one. The outer ring is what particles of the inner cells reach.
constexpr int innerReach = 2;
constexpr int outerReach = 3;

/// A cell of liquid holds four particles. Two are a chance meeting, unless the next cell has as many.
std::uint64_t crowdedCellsOf(const Tile& tile) {
    constexpr std::uint64_t leftColumn = 0x0101010101010101U;
    const std::uint64_t two = tile.twice;
    return tile.thrice | (two & (two << 8 | two >> 8 | (two << 1 & ~leftColumn) | (two & ~leftColumn) >> 1));
}

}  // namespace

void Tiles::clear() {
    tiles_.assign(1, {});
    slots_.assign(std::size_t{1} << (32 - shift_), 0);
}

std::uint32_t Tiles::add(std::int32_t x, std::int32_t y) {
    const auto index = static_cast<std::uint32_t>(tiles_.size());
    const bool grows = 4 * tiles_.size() > slots_.size();
    tiles_.push_back({x, y});
    if (grows) slots_.assign(std::size_t{1} << (32 - --shift_), 0);
    for (std::uint32_t i = grows ? 1 : index; i <= index; ++i) slots_[slotOf(tiles_[i].x, tiles_[i].y)] = i;
    return index;
}

Cell Tiles::cellAt(std::int32_t column, std::int32_t row) const {
    return cellAt(slots_[slotOf(column >> 3, row >> 3)] << 6 | static_cast<Spot>((row & 7) << 3 | (column & 7)));
}

void Tiles::cover(const Bounds& bounds) {
    const auto tileOf = [](float cells) { return static_cast<std::int32_t>(std::floor(cells)) >> 3; };
    for (std::int32_t y = tileOf(bounds.min.y); y <= tileOf(bounds.max.y); ++y) {
        for (std::int32_t x = tileOf(bounds.min.x); x <= tileOf(bounds.max.x); ++x)
            tiles_[take(x, y)].outer = ~std::uint64_t{0};
    }
}

void Tiles::dilate(std::uint32_t index, std::uint64_t seeds, int reach, std::uint64_t Tile::*mask) {
    constexpr std::uint64_t everyRow = 0x0101010101010101U;
    std::array<std::uint64_t, 3> across{0, seeds, 0};  // the tile on the left, this one, and the one on the right
    for (int step = 1; step <= reach; ++step) {
        const std::uint64_t low = everyRow * ((1U << step) - 1);
        const std::uint64_t high = low << (8 - step);
        across[0] |= (seeds & low) << (8 - step);
        across[1] |= (seeds & ~low) >> step | (seeds & ~high) << step;
        across[2] |= (seeds & high) >> (8 - step);
    }
    const std::int32_t left = tiles_[index].x - 1;
    const std::int32_t below = tiles_[index].y - 1;
    for (std::int32_t x = left; const std::uint64_t bits : across) {
        std::array<std::uint64_t, 3> upward{0, bits, 0};
        for (int step = 8; step <= 8 * reach; step += 8) {
            upward[0] |= bits << (64 - step);
            upward[1] |= bits << step | bits >> step;
            upward[2] |= bits >> (64 - step);
        }
        for (std::int32_t y = below; const std::uint64_t reached : upward) {
            if (reached != 0) tiles_[take(x, y)].*mask |= reached;
            ++y;
        }
        ++x;
    }
}

void Tiles::layOut(RunLayout& layout) {
    for (auto index = static_cast<std::uint32_t>(tiles_.size()); --index > 0;) {
        const std::uint64_t seeds = crowdedCellsOf(tiles_[index]);
        if (seeds == 0) continue;
        dilate(index, seeds, innerReach, &Tile::inner);
        dilate(index, seeds, outerReach, &Tile::outer);
    }
    order_.clear();
    for (std::uint32_t index = 1; index < tiles_.size(); ++index) {
        if (tiles_[index].outer != 0) order_.push_back(index);
    }
    std::ranges::sort(order_, {}, [this](std::uint32_t index) { return RunKey{tiles_[index].y, tiles_[index].x}; });

    layout.keys.clear();
    for (std::size_t first = 0, last = 0; first < order_.size(); first = last) {
        while (last < order_.size() && tiles_[order_[last]].y == tiles_[order_[first]].y) ++last;
        for (std::uint32_t row = 0; row < cellsInRun; ++row) {
            for (const std::uint32_t index : std::span(order_).subspan(first, last - first)) {
                Tile& tile = tiles_[index];
                if ((tile.outer >> 8 * row & 0xff) == 0) continue;
                tile.rows[row] = RunLayout::firstCell + static_cast<Cell>(layout.keys.size()) * cellsInRun;
                layout.keys.push_back({8 * tile.y + static_cast<std::int32_t>(row), tile.x});
            }
        }
    }
    layout.link();
}

}  // namespace froth::detail::liquid
