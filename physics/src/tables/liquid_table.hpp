#pragma once

#include <froth/ids.hpp>
#include <froth/liquid.hpp>

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace froth::detail {

/// Liquids are solved on a sparse grid, whose cells lie in runs along x.
inline constexpr std::uint32_t cellsInRun = 8;

/// A run's row, and its first column over `cellsInRun`.
struct RunKey {
    std::int32_t y = 0;
    std::int32_t x = 0;

    friend auto operator<=>(RunKey, RunKey) = default;
};

/// A body's velocity and spin, an impulse on it, or how a point of it moves with each of those.
struct Triple {
    double x = 0;
    double y = 0;
    double turn = 0;

    friend Triple operator+(Triple a, Triple b) { return {a.x + b.x, a.y + b.y, a.turn + b.turn}; }
    friend Triple operator-(Triple a, Triple b) { return {a.x - b.x, a.y - b.y, a.turn - b.turn}; }
    friend Triple operator*(Triple a, double factor) { return {a.x * factor, a.y * factor, a.turn * factor}; }
    friend double dot(Triple a, Triple b) { return a.x * b.x + a.y * b.y + a.turn * b.turn; }
    Triple& operator+=(Triple other) { return *this = *this + other; }
};

/// What the liquid remembers of a dynamic body that it touched.
struct WetBodyRecord {
    BodyId body{};
    std::array<Triple, 2> constraintGains{};  ///< of velocity, from contacts and joints in the last two substeps
    bool seated = false;                      ///< it lay so close on another solid that no liquid was between
};

/// The grid as the last substep left it: for queries, and for the next to start from.
struct LiquidTable {
    using Values = std::vector<float>;  ///< by cell, laid out as in `RunLayout`

    /// The fill of a cell that no liquid can enter.
    static constexpr float solid = -1;

    [[nodiscard]] std::size_t bytes() const {
        std::size_t count = pressure.size() + fill.size() + 2 * velocity[0].size();
        for (const Values& stress : stresses) count += stress.size();
        return count * sizeof(float) + runs.size() * sizeof(RunKey) + bodies.size() * sizeof(WetBodyRecord);
    }

    std::vector<RunKey> runs;  ///< in rising order
    Values pressure;           ///< times the substep, over the size of a cell
    Values fill;
    std::array<Values, 2> velocity;     ///< across each cell's left face and its lower one
    std::array<Values, 4> stresses;     ///< see `ShearSolver`; empty if nothing resists shear
    std::vector<WetBodyRecord> bodies;  ///< in the order of their slots
};

}  // namespace froth::detail
