#include <froth/pairwise.hpp>

namespace froth::detail {

void PairFinder::forEachPair(std::span<const Sample> elements, float range,
                             const std::function<void(std::size_t, std::span<const std::size_t>)>& visit) {
    grid_.fill(elements.size(), range, [&](std::size_t i) { return elements[i].position; });
    const std::span<const std::uint32_t> order = grid_.order();
    positions_.clear();
    for (const std::uint32_t index : order) positions_.push_back(elements[index].position);

    for (std::uint32_t place = 0; place < order.size(); ++place) {
        const Vec2 position = positions_[place];
        others_.clear();
        grid_.forEachRun(Bounds{position, position}.grown(range), [&](std::uint32_t first, std::uint32_t end) {
            for (std::uint32_t other = std::max(first, place + 1); other < end; ++other) {
                if (lengthSquared(positions_[other] - position) <= range * range) others_.push_back(order[other]);
            }
        });
        visit(order[place], others_);
    }
}

}  // namespace froth::detail
