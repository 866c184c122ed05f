#pragma once

#include "geometry/box_tree.hpp"

#include <optional>

namespace froth::detail::wide {

using Vector3 = std::array<double, 3>;
using Matrix3 = std::array<Vector3, 3>;  ///< by row

inline double dot(const Vector3& a, const Vector3& b) { return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]; }
inline Vector3 times(const Matrix3& m, const Vector3& v) { return {dot(m[0], v), dot(m[1], v), dot(m[2], v)}; }
inline Vector3 transposedTimes(const Matrix3& m, const Vector3& v) {
    const auto column = [&](std::size_t i) { return m[0][i] * v[0] + m[1][i] * v[1] + m[2][i] * v[2]; };
    return {column(0), column(1), column(2)};
}
/// `a` times the transpose of `b`.
inline Matrix3 timesTransposed(const Matrix3& a, const Matrix3& b) {
    return {times(b, a[0]), times(b, a[1]), times(b, a[2])};
}
inline void addTo(Vector3& sum, const Vector3& v, double factor = 1) {
    for (std::size_t i = 0; i < 3; ++i) sum[i] += v[i] * factor;
}
inline void addTo(Matrix3& sum, const Matrix3& m, double factor = 1) {
    for (std::size_t i = 0; i < 3; ++i) addTo(sum[i], m[i], factor);
}

/// Which blocks of a symmetric matrix are not zero once it is factored. Blocks are numbered with the diagonal first,
/// and then those below it, column by column.
struct BlockPattern {
    /// Orders the unknowns so that factoring fills in few blocks: the one with the fewest neighbors always goes next
    /// (Tinney and Walker, 1967). A tree of joints gets no fill. `neighbors` has a sorted list for each unknown.
    /// Gives nothing if factoring would take more than `budget` products of blocks.
    static std::optional<BlockPattern> of(std::vector<std::vector<Index>> neighbors, std::size_t budget);

    [[nodiscard]] std::size_t blockCount() const { return order.size() + rows.size(); }
    /// `row` is not less than `column`.
    [[nodiscard]] Index blockAt(Index row, Index column) const;

    std::vector<Index> order;         ///< which of the given unknowns each column is
    std::vector<Index> columnStarts;  ///< in `rows`
    std::vector<Index> rows;          ///< of the blocks below the diagonal
    std::vector<Index> updates;       ///< the blocks that factoring changes, in that order
};

/// Factors a positive definite matrix in place, as L D L^T. The diagonal then holds the inverse of D.
void factor(const BlockPattern& pattern, std::span<Matrix3> blocks);
/// Replaces the right-hand side by the solution.
void solveFactored(const BlockPattern& pattern, std::span<const Matrix3> blocks, std::span<Vector3> values);

}  // namespace froth::detail::wide
