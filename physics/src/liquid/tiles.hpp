#pragma once

#include <froth/bounds.hpp>
#include "liquid/run_layout.hpp"

namespace froth::detail::liquid {

/// Eight runs, one above the other. Each mask has a byte for each row.
struct Tile {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::uint64_t once = 0;  ///< the cells with at least one particle
    std::uint64_t twice = 0;
    std::uint64_t thrice = 0;
    std::uint64_t inner = 0;              ///< the cells whose particles take part
    std::uint64_t outer = 0;              ///< those that the grid must have
    std::array<Cell, cellsInRun> rows{};  ///< the first cell of each, or 0 if the grid lacks it
};

/// Finds where a grid is needed: around the cells in which particles crowd. Lone drops fly without one.
class Tiles {
public:
    /// A tile's index times 64, and a cell of it.
    using Spot = std::uint32_t;

    void clear();

    /// Counts a particle in.
    Spot mark(std::int32_t column, std::int32_t row) {
        const std::uint32_t index = take(column >> 3, row >> 3);
        const auto place = static_cast<std::uint32_t>((row & 7) << 3 | (column & 7));
        const std::uint64_t bit = std::uint64_t{1} << place;
        Tile& tile = tiles_[index];
        tile.thrice |= tile.twice & bit;
        tile.twice |= tile.once & bit;
        tile.once |= bit;
        return index << 6 | place;
    }

    /// Asks for a grid over the bounds too, which are in cells.
    void cover(const Bounds& bounds);
    /// Once all are marked.
    void layOut(RunLayout& layout);

    /// 0 unless it is an inner cell.
    [[nodiscard]] Cell cellAt(Spot spot) const {
        const Tile& tile = tiles_[spot >> 6];
        return (tile.inner >> (spot & 63) & 1) != 0 ? tile.rows[spot >> 3 & 7] + (spot & 7) : 0;
    }
    [[nodiscard]] Cell cellAt(std::int32_t column, std::int32_t row) const;

    /// Visits those that have runs, row by row.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (const std::uint32_t index : order_) visit(tiles_[index]);
    }

    /// Stands for a particle that takes no part. Its tile is always empty.
    static constexpr Spot nowhere = 0;

private:
    /// The factors spread any compact patch evenly (Roberts' R2 sequence).
    [[nodiscard]] std::size_t slotOf(std::int32_t x, std::int32_t y) const {
        std::size_t slot =
            (static_cast<std::uint32_t>(x) * 0xc13fa9a9U + static_cast<std::uint32_t>(y) * 0x91e10da5U) >> shift_;
        while (slots_[slot] != 0 && (tiles_[slots_[slot]].x != x || tiles_[slots_[slot]].y != y))
            slot = (slot + 1) & (slots_.size() - 1);
        return slot;
    }
    std::uint32_t take(std::int32_t x, std::int32_t y) {
        const std::uint32_t index = slots_[slotOf(x, y)];
        return index != 0 ? index : add(x, y);
    }
    std::uint32_t add(std::int32_t x, std::int32_t y);
    void dilate(std::uint32_t index, std::uint64_t seeds, int reach, std::uint64_t Tile::*mask);

    std::vector<Tile> tiles_;
    std::vector<std::uint32_t> slots_;  ///< a hash table of their indices
    int shift_ = 22;
    std::vector<std::uint32_t> order_;
};

}  // namespace froth::detail::liquid
