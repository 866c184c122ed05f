#pragma once

#include <froth/bounds.hpp>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace froth::detail {

/// Sorts points by square cell, so that those near a place are a few runs of the sorted order. Points that lie close
/// together get a bucket for each cell, row by row. Scattered ones share buckets, so empty space costs nothing.
class NeighborGrid {
public:
    /// A search looks at no more cells than this along each axis.
    static constexpr std::int32_t widestSearch = 32;

    /// Takes `count` points from `positionOf(index)`.
    template <class PositionOf>
    void fill(std::size_t count, float cellSize, const PositionOf& positionOf) {
        cellsPerMeter_ = 1.0 / cellSize;
        cells_.resize(count);
        for (std::size_t i = 0; i < count; ++i) cells_[i] = cellAt(positionOf(i));
        sortByBucket();
    }

    /// The index of the point at each place of the sorted order.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return order_; }

    /// Calls `visit(first, end)` with runs of places that hold every point in the box, and others. No two overlap.
    template <class Visit>
    void forEachRun(const Bounds& box, const Visit& visit) const {
        const Cell from = cellAt(box.min);
        const Cell to = cellAt(box.max);
        const Cell low{std::max(from.column, low_.column), std::max(from.row, low_.row)};
        const std::int32_t columns = std::min(std::min(to.column, high_.column) - low.column + 1, widestSearch);
        const std::int32_t rows = std::min(std::min(to.row, high_.row) - low.row + 1, widestSearch);
        for (std::int32_t row = 0; row < rows && columns > 0; ++row) {
            const std::uint32_t first = bucketOf({low.column, low.row + row});
            const std::uint32_t end = first + static_cast<std::uint32_t>(columns);
            visit(starts_[first], starts_[std::min(end, buckets_)]);
            if (end > buckets_) visit(starts_[0], starts_[end - buckets_]);
        }
    }

private:
    struct Cell {
        std::int32_t column = 0;
        std::int32_t row = 0;
    };

    [[nodiscard]] Cell cellAt(Vec2 point) const {
        const auto along = [this](double meters) {
            constexpr double farthest = 1e9;  // cells; not a number counts as the lowest
            const double cells = meters * cellsPerMeter_;
            return static_cast<std::int32_t>(std::min(std::max(-farthest, cells), farthest) + farthest);
        };
        return {along(point.x), along(point.y)};
    }
    [[nodiscard]] std::uint32_t bucketOf(Cell cell) const {
        return (static_cast<std::uint32_t>(cell.row - low_.row) * stride_ +
                static_cast<std::uint32_t>(cell.column - low_.column)) &
               mask_;
    }
    void sortByBucket();

    double cellsPerMeter_ = 1;
    Cell low_{};
    Cell high_{};
    std::uint32_t buckets_ = 0;
    std::uint32_t stride_ = 0;  ///< buckets from one row to the next
    std::uint32_t mask_ = 0;
    std::vector<Cell> cells_;  ///< by point
    std::vector<std::uint32_t> starts_;
    std::vector<std::uint32_t> order_;
};

}  // namespace froth::detail
