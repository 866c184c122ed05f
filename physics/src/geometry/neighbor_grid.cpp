#include <froth/detail/neighbor_grid.hpp>

#include <bit>
#include <numeric>

namespace froth::detail {

void NeighborGrid::sortByBucket() {
    low_ = high_ = cells_.empty() ? Cell{} : cells_.front();
    for (const Cell cell : cells_) {
        low_ = {std::min(low_.column, cell.column), std::min(low_.row, cell.row)};
        high_ = {std::max(high_.column, cell.column), std::max(high_.row, cell.row)};
    }
    const auto columns = static_cast<std::uint32_t>(high_.column - low_.column + 1);
    const auto rows = static_cast<std::uint32_t>(high_.row - low_.row + 1);
    // Rows that are the golden section of the table apart stay clear of each other for longest. In a table of this
    // size, those of the widest search do.
    constexpr std::size_t fewestBuckets = 2048;
    const auto room = static_cast<std::uint32_t>(std::bit_ceil(std::max(2 * cells_.size(), fewestBuckets)));
    const bool fits = std::uint64_t{columns} * rows <= 2 * std::uint64_t{room};
    buckets_ = fits ? columns * rows : room;
    stride_ = fits ? columns : static_cast<std::uint32_t>(0.6180339887 * room) | 1;
    mask_ = fits ? ~0U : room - 1;

    // Each count goes two places on. The sum makes that a start, one place on, and filling moves it to its own place.
    starts_.assign(std::size_t{buckets_} + 2, 0);
    for (const Cell cell : cells_) ++starts_[bucketOf(cell) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    order_.resize(cells_.size());
    for (std::uint32_t i = 0; i < cells_.size(); ++i) order_[starts_[bucketOf(cells_[i]) + 1]++] = i;
}

}  // namespace froth::detail
