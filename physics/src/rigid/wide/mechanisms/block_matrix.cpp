#include "rigid/wide/mechanisms/block_matrix.hpp"

#include <algorithm>
#include <set>

namespace froth::detail::wide {
namespace {

/// By elimination, which stays accurate when the rows differ greatly in size.
Matrix3 inverseOf(const Matrix3& m) {
    const auto inverted = [](double pivot) { return pivot > 0 ? 1 / pivot : 0; };
    const double d0 = inverted(m[0][0]);
    const double l10 = m[1][0] * d0;
    const double l20 = m[2][0] * d0;
    const double d1 = inverted(m[1][1] - l10 * m[1][0]);
    const double left = m[2][1] - l20 * m[1][0];
    const double l21 = left * d1;
    const double d2 = inverted(m[2][2] - l20 * m[2][0] - l21 * left);
    const double corner = l10 * l21 - l20;
    const double at10 = -l10 * d1 - corner * l21 * d2;
    return {{{d0 + l10 * l10 * d1 + corner * corner * d2, at10, corner * d2},
             {at10, d1 + l21 * l21 * d2, -l21 * d2},
             {corner * d2, -l21 * d2, d2}}};
}

}  // namespace

std::optional<BlockPattern> BlockPattern::of(std::vector<std::vector<Index>> neighbors, std::size_t budget) {
    std::set<std::pair<std::size_t, Index>> byDegree;
    for (Index i = 0; i < neighbors.size(); ++i) byDegree.emplace(neighbors[i].size(), i);

    BlockPattern pattern;
    std::vector<Index> columns(neighbors.size());
    std::vector<Index> merged;
    for (std::size_t products = 0; !byDegree.empty();) {
        const auto [degree, next] = byDegree.extract(byDegree.begin()).value();
        products += degree * (degree + 1) / 2;
        if (products > budget) return std::nullopt;
        columns[next] = static_cast<Index>(pattern.order.size());
        pattern.order.push_back(next);
        // Eliminating it makes all its neighbors neighbors of each other.
        for (const Index other : neighbors[next]) {
            merged.clear();
            std::ranges::set_union(neighbors[other], neighbors[next], std::back_inserter(merged));
            std::erase_if(merged, [other, gone = next](Index each) { return each == other || each == gone; });
            byDegree.erase({neighbors[other].size(), other});
            byDegree.emplace(merged.size(), other);
            neighbors[other] = merged;
        }
    }

    pattern.columnStarts.push_back(0);
    for (const Index unknown : pattern.order) {
        for (const Index other : neighbors[unknown]) pattern.rows.push_back(columns[other]);
        std::sort(pattern.rows.begin() + static_cast<std::ptrdiff_t>(pattern.columnStarts.back()), pattern.rows.end());
        pattern.columnStarts.push_back(static_cast<Index>(pattern.rows.size()));
    }
    for (std::size_t column = 0; column < pattern.order.size(); ++column) {
        for (Index i = pattern.columnStarts[column + 1]; i-- > pattern.columnStarts[column];) {
            for (Index j = pattern.columnStarts[column]; j <= i; ++j)
                pattern.updates.push_back(pattern.blockAt(pattern.rows[i], pattern.rows[j]));
        }
    }
    return pattern;
}

Index BlockPattern::blockAt(Index row, Index column) const {
    if (row == column) return row;
    const Index* found =
        std::lower_bound(rows.data() + columnStarts[column], rows.data() + columnStarts[column + 1], row);
    return static_cast<Index>(order.size()) + static_cast<Index>(found - rows.data());
}

void factor(const BlockPattern& pattern, std::span<Matrix3> blocks) {
    const std::span<Matrix3> below = blocks.subspan(pattern.order.size());
    const Index* update = pattern.updates.data();
    for (std::size_t column = 0; column < pattern.order.size(); ++column) {
        blocks[column] = inverseOf(blocks[column]);
        for (Index i = pattern.columnStarts[column + 1]; i-- > pattern.columnStarts[column];) {
            const Matrix3 multiplier = timesTransposed(below[i], blocks[column]);
            for (Index j = pattern.columnStarts[column]; j <= i; ++j)
                addTo(blocks[*update++], timesTransposed(multiplier, below[j]), -1);
            below[i] = multiplier;
        }
    }
}

void solveFactored(const BlockPattern& pattern, std::span<const Matrix3> blocks, std::span<Vector3> values) {
    const std::span<const Matrix3> below = blocks.subspan(pattern.order.size());
    for (std::size_t column = 0; column < values.size(); ++column) {
        for (Index i = pattern.columnStarts[column]; i < pattern.columnStarts[column + 1]; ++i)
            addTo(values[pattern.rows[i]], times(below[i], values[column]), -1);
    }
    for (std::size_t column = values.size(); column-- > 0;) {
        values[column] = times(blocks[column], values[column]);
        for (Index i = pattern.columnStarts[column]; i < pattern.columnStarts[column + 1]; ++i)
            addTo(values[column], transposedTimes(below[i], values[pattern.rows[i]]), -1);
    }
}

}  // namespace froth::detail::wide
