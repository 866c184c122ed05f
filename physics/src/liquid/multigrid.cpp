#include "liquid/multigrid.hpp"

#include <algorithm>

namespace froth::detail::liquid {
namespace {

// Two Jacobi sweeps with these weights damp all that a coarser level cannot see.
constexpr float gentleSweep = 0.56f;
constexpr float boldSweep = 1.39f;
// Summed equations are twice as stiff as they should be.
constexpr float coarseBoost = 1.8f;

constexpr std::size_t halfRun = cellsInRun / 2;

}  // namespace

void Multigrid::invertDiagonal(Level& level, const RunLayout& layout) const {
    for (Field* field : {&level.inverseDiagonal, &level.solution, &level.scratch}) layout.clear(*field);
    const Equations& equations = level.equations;
    forEachCell(instructions_, equations.runs,
                [inverse = level.inverseDiagonal.data(), ground = equations.ground.data(),
                 west = equations.coupling[0].data(), south = equations.coupling[1].data()](Stencil c) {
                    const float sum = ground[c.here] + (west[c.here] + west[c.right()]) + (south[c.here] + south[c.up]);
                    inverse[c.here] = select(sum > 0, 1 / sum, 0);
                });
}

void Multigrid::layOutCoarser(Level& fine, const RunLayout& layout, Level& coarse) {
    const std::vector<Run>& runs = fine.equations.runs;
    const auto keyAt = [&](std::size_t run) { return layout.keyOf(runs[run].first()); };
    std::vector<RunKey>& keys = coarse.layout.keys;
    keys.clear();
    fine.parents.resize(runs.size());
    const auto adopt = [&](std::size_t run) {
        const RunKey key = keyAt(run);
        const RunKey parent{key.y >> 1, key.x >> 1};
        if (keys.empty() || keys.back() != parent) keys.push_back(parent);
        fine.parents[run] = RunLayout::firstCell + static_cast<Cell>((keys.size() - 1) * cellsInRun +
                                                                     static_cast<std::size_t>(key.x & 1) * halfRun);
    };
    // Each even row is merged with the one above it.
    for (std::size_t first = 0, end = 0; first < runs.size(); first = end) {
        const std::int32_t even = keyAt(first).y & ~1;
        std::size_t middle = first;
        while (middle < runs.size() && keyAt(middle).y == even) ++middle;
        for (end = middle; end < runs.size() && keyAt(end).y == even + 1;) ++end;
        for (std::size_t lower = first, upper = middle; lower < middle || upper < end;)
            adopt(upper == end || (lower < middle && keyAt(lower).x <= keyAt(upper).x) ? lower++ : upper++);
    }
    coarse.layout.link();
    coarse.equations.runs.assign(coarse.layout.runs().begin(), coarse.layout.runs().end());
}

void Multigrid::mergeEquations(const Level& fine, const RunLayout& layout, Level& coarse) {
    const Equations& from = fine.equations;
    Equations& to = coarse.equations;
    for (Field* field : {&to.ground, &to.coupling[0], &to.coupling[1]}) coarse.layout.clear(*field);
    for (std::size_t run = 0; run < from.runs.size(); ++run) {
        const std::size_t first = from.runs[run].first();
        const float lower = oneIf((layout.keyOf(first).y & 1) == 0);
        for (std::size_t i = 0; i < halfRun; ++i) {
            const std::size_t cell = first + 2 * i;
            const std::size_t parent = fine.parents[run] + i;
            to.ground[parent] += from.ground[cell] + from.ground[cell + 1];
            to.coupling[0][parent] += from.coupling[0][cell];
            to.coupling[1][parent] += lower * (from.coupling[1][cell] + from.coupling[1][cell + 1]);
        }
    }
}

void Multigrid::prepare(const RunLayout& layout, InstructionSet instructions) {
    constexpr std::size_t fewestRuns = 3;
    instructions_ = instructions;
    for (levelCount_ = 1;; ++levelCount_) {
        Level& level = levels_[levelCount_ - 1];
        const RunLayout& own = levelCount_ == 1 ? layout : level.layout;
        invertDiagonal(level, own);
        if (levelCount_ == levels_.size() || level.equations.runs.size() < fewestRuns) return;
        layOutCoarser(level, own, levels_[levelCount_]);
        mergeEquations(level, own, levels_[levelCount_]);
    }
}

const Field& Multigrid::cycle(const Field& rightSide) {
    cycle(0, rightSide);
    return levels_[0].solution;
}

void Multigrid::cycle(std::size_t depth, const Field& rightSide) {
    Level& level = levels_[depth];
    const std::vector<Run>& runs = level.equations.runs;
    const auto product = level.equations.product();
    const float* b = rightSide.data();
    const float* inverse = level.inverseDiagonal.data();
    float* x = level.solution.data();
    float* other = level.scratch.data();
    const auto sweep = [&](const float* from, float* to, float weight) {
        forEachCell(instructions_, runs, [=](Stencil c) {
            const float next = from[c.here] + weight * inverse[c.here] * (b[c.here] - product(from, c));
            to[c.here] = select(inverse[c.here] > 0, next, 0);
        });
    };

    forEachCell(instructions_, runs, [=](Stencil c) { other[c.here] = gentleSweep * inverse[c.here] * b[c.here]; });
    sweep(other, x, boldSweep);
    if (depth + 1 < levelCount_) {
        Level& coarse = levels_[depth + 1];
        forEachCell(instructions_, runs, [=](Stencil c) { other[c.here] = b[c.here] - product(x, c); });
        coarse.layout.clear(coarse.rightSide);
        for (std::size_t run = 0; run < runs.size(); ++run) {
            const float* __restrict from = other + runs[run].first();
            float* __restrict to = &coarse.rightSide[level.parents[run]];
            for (std::size_t i = 0; i < halfRun; ++i) to[i] += from[2 * i] + from[2 * i + 1];
        }
        cycle(depth + 1, coarse.rightSide);
        for (std::size_t run = 0; run < runs.size(); ++run) {
            std::array<float, halfRun> gains{};
            for (std::size_t i = 0; i < halfRun; ++i) gains[i] = coarseBoost * coarse.solution[level.parents[run] + i];
            float* to = x + runs[run].first();
            for (std::size_t i = 0; i < cellsInRun; ++i) to[i] += gains[i / 2];
        }
    }
    sweep(x, other, boldSweep);
    sweep(other, x, gentleSweep);
}

}  // namespace froth::detail::liquid
