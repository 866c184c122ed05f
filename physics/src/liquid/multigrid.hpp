#pragma once

#include "liquid/run_layout.hpp"

namespace froth::detail::liquid {

/// Equations of the form: ground * x + the sum over neighbors of coupling * (x - theirs) = b. In this form rounding
/// cannot drown a small ground in large couplings. A cell with neither has no unknown.
struct Equations {
    [[nodiscard]] auto product() const {
        return [g = ground.data(), w = coupling[0].data(), s = coupling[1].data()](const float* x, Stencil c) {
            const float own = x[c.here];
            return g[c.here] * own + ((w[c.here] * (own - x[c.left()]) + w[c.right()] * (own - x[c.right()])) +
                                      (s[c.here] * (own - x[c.down]) + s[c.up] * (own - x[c.up])));
        };
    }

    Field ground;
    std::array<Field, 2> coupling;  ///< to the left, and downward
    std::vector<Run> runs;          ///< that have unknowns
};

/// Solves such equations roughly, by one V-cycle (after McAdams, Sifakis and Teran, 2010). Each coarser level merges
/// two by two cells by summing their equations.
class Multigrid {
public:
    /// To be filled in before `prepare`.
    Equations& finest() { return levels_[0].equations; }
    void prepare(const RunLayout& layout, InstructionSet instructions);

    /// The result is linear and symmetric in `rightSide`, as conjugate gradients need.
    const Field& cycle(const Field& rightSide);

private:
    struct Level {
        RunLayout layout;  ///< not for the finest
        Equations equations;
        std::vector<Cell> parents;  ///< for each of its runs, the first of the four cells that it is merged into
        Field inverseDiagonal;
        Field rightSide;
        Field solution;
        Field scratch;
    };

    void invertDiagonal(Level& level, const RunLayout& layout) const;
    static void layOutCoarser(Level& fine, const RunLayout& layout, Level& coarse);
    static void mergeEquations(const Level& fine, const RunLayout& layout, Level& coarse);
    void cycle(std::size_t depth, const Field& rightSide);

    std::array<Level, 9> levels_;
    std::size_t levelCount_ = 0;
    InstructionSet instructions_ = InstructionSet::Plain;
};

}  // namespace froth::detail::liquid
