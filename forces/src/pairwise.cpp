#include <froth/pairwise.hpp>

#include <algorithm>

namespace froth::detail {

// The grid is the elements sorted by row and column, so it takes no room for empty cells.
void NeighborGrid::forEachPair(std::span<const Sample> elements, float range,
                               const std::function<void(std::size_t, std::span<const std::size_t>)>& visit) {
    constexpr std::uint64_t oneRow = std::uint64_t{1} << 32;
    const auto cellOf = [range](double coordinate) {
        return static_cast<std::uint64_t>(std::fmin(std::fmax(coordinate / range, -1e9), 1e9) + 2e9);
    };
    cells_.clear();
    for (const Sample& element : elements)
        cells_.emplace_back(cellOf(element.position.y) * oneRow + cellOf(element.position.x), cells_.size());
    std::sort(cells_.begin(), cells_.end());

    std::size_t above = 0;
    for (std::size_t i = 0; i < cells_.size(); ++i) {
        const std::uint64_t cell = cells_[i].first;
        const Vec2 position = elements[cells_[i].second].position;
        const auto collect = [&](std::size_t first, std::uint64_t lastCell) {
            for (std::size_t j = first; j < cells_.size() && cells_[j].first <= lastCell; ++j) {
                if (lengthSquared(elements[cells_[j].second].position - position) <= range * range)
                    others_.push_back(cells_[j].second);
            }
        };
        others_.clear();
        while (above < cells_.size() && cells_[above].first < cell + oneRow - 1) ++above;
        collect(i + 1, cell + 1);
        collect(above, cell + oneRow + 1);
        visit(cells_[i].second, others_);
    }
}

}  // namespace froth::detail
