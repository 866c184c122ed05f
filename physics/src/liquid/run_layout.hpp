#pragma once

// A sparse grid is stored as runs of cells along x, in the order of their keys. So a cell's left and right neighbors
// lie beside it in memory, and each run knows the ones above and below.

#include <froth/detail/vectorize.hpp>
#include "tables/liquid_table.hpp"

#include <algorithm>
#include <span>

namespace froth::detail::liquid {

/// An index into a `Field`.
using Cell = std::uint32_t;

/// A value for each cell of a layout.
using Field = std::vector<float>;

/// A cell and its four neighbors.
struct Stencil {
    std::size_t here = 0;
    std::size_t down = 0;
    std::size_t up = 0;

    [[nodiscard]] std::size_t left() const { return here - 1; }
    [[nodiscard]] std::size_t right() const { return here + 1; }
    /// Along x for axis 0, and along y for axis 1.
    [[nodiscard]] std::size_t before(std::size_t axis) const { return axis == 0 ? left() : down; }
    [[nodiscard]] std::size_t after(std::size_t axis) const { return axis == 0 ? right() : up; }
    [[nodiscard]] float sumAround(const float* values) const {
        return (values[left()] + values[right()]) + (values[down] + values[up]);
    }
};

/// The first cells of the run below, of this one, and of the one above.
struct Run {
    std::array<Cell, 3> rows{};

    [[nodiscard]] Cell first() const { return rows[1]; }
    [[nodiscard]] Stencil stencil(std::size_t lane) const { return {rows[1] + lane, rows[0] + lane, rows[2] + lane}; }
};

class RunLayout {
public:
    /// Two runs come before the real ones and one after. Fields stay zero there, and the second stands for any that
    /// is missing.
    static constexpr Cell firstCell = 2 * cellsInRun;
    static constexpr Cell missing = cellsInRun;

    /// Call it once `keys` are filled in.
    void link();

    [[nodiscard]] std::size_t cellCount() const { return (keys.size() + 3) * cellsInRun; }
    [[nodiscard]] std::span<const Run> runs() const { return std::span(runs_).subspan(2, keys.size()); }
    [[nodiscard]] const Run& runOf(std::size_t cell) const { return runs_[cell / cellsInRun]; }
    [[nodiscard]] Stencil stencilOf(std::size_t cell) const { return runOf(cell).stencil(cell % cellsInRun); }
    [[nodiscard]] RunKey keyOf(std::size_t cell) const { return keys[(cell - firstCell) / cellsInRun]; }
    void clear(Field& field) const { field.assign(cellCount(), 0); }
    /// For a field all of whose real cells are about to be written.
    void fit(Field& field) const {
        field.resize(cellCount());
        std::fill(field.end() - cellsInRun, field.end(), 0.0f);
    }

    /// Fills `to` with the values of another layout where the two overlap, and with zero elsewhere.
    void carryOver(std::span<const RunKey> oldKeys, const Field& from, Field& to) const;

    std::vector<RunKey> keys;  ///< in rising order

private:
    std::vector<Run> runs_;
};

/// The cell of that column and row, or `RunLayout::missing`.
Cell findCell(std::span<const RunKey> keys, std::int32_t column, std::int32_t row);

/// Calls `body(stencil)` for each cell, as vector code. It must write only to its own cell, and to no field that it
/// reads at a neighbor.
template <class Body>
void forEachCell(InstructionSet instructions, std::span<const Run> runs, const Body& body) {
    runKernel(instructions, [runs, &body] {
        const Body own = body;  // which no store can change
        for (const Run run : runs) {
#if defined(__clang__)
#pragma clang loop vectorize(assume_safety) interleave(disable) unroll(disable)
#else
#pragma GCC ivdep
#pragma GCC unroll 1
#endif
            for (std::size_t lane = 0; lane < cellsInRun; ++lane) own(run.stencil(lane));
        }
    });
}

/// Calls `visit(axis)` for both, with a constant that a vector loop can use.
template <class Visit>
void forEachAxis(const Visit& visit) {
    visit(std::integral_constant<std::size_t, 0>{});
    visit(std::integral_constant<std::size_t, 1>{});
}

/// The sum of the products, in an order that no vector width changes.
float dotProduct(InstructionSet instructions, const Field& a, const Field& b);

inline float oneIf(bool condition) { return select(condition, 1, 0); }
inline float larger(float a, float b) { return select(a > b, a, b); }
inline float smaller(float a, float b) { return select(a < b, a, b); }
/// What is not a number becomes `low`.
inline float clamped(float value, float low, float high) { return smaller(larger(value, low), high); }

}  // namespace froth::detail::liquid
