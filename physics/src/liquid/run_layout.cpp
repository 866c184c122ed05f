#include "liquid/run_layout.hpp"

#include <algorithm>

namespace froth::detail::liquid {
namespace {

Cell firstCellOf(std::size_t run) { return RunLayout::firstCell + static_cast<Cell>(run) * cellsInRun; }

}  // namespace

void RunLayout::link() {
    runs_.assign(keys.size() + 3, {{missing, missing, missing}});
    for (std::size_t run = 0, above = 0; run < keys.size(); ++run) {
        const RunKey wanted{keys[run].y + 1, keys[run].x};
        while (above < keys.size() && keys[above] < wanted) ++above;
        runs_[run + 2].rows[1] = firstCellOf(run);
        if (above == keys.size() || keys[above] != wanted) continue;
        runs_[run + 2].rows[2] = firstCellOf(above);
        runs_[above + 2].rows[0] = firstCellOf(run);
    }
}

void RunLayout::carryOver(std::span<const RunKey> oldKeys, const Field& from, Field& to) const {
    clear(to);
    for (std::size_t run = 0, old = 0; run < keys.size() && !from.empty(); ++run) {
        while (old < oldKeys.size() && oldKeys[old] < keys[run]) ++old;
        if (old < oldKeys.size() && oldKeys[old] == keys[run])
            std::copy_n(&from[firstCellOf(old)], cellsInRun, &to[firstCellOf(run)]);
    }
}

Cell findCell(std::span<const RunKey> keys, std::int32_t column, std::int32_t row) {
    const RunKey key{row, column >> 3};
    const auto found = std::ranges::lower_bound(keys, key);
    if (found == keys.end() || *found != key) return RunLayout::missing;
    return firstCellOf(static_cast<std::size_t>(found - keys.begin())) + static_cast<Cell>(column & 7);
}

float dotProduct(InstructionSet instructions, const Field& a, const Field& b) {
    return runKernel(instructions, [x = a.data(), y = b.data(), count = a.size()] {
        constexpr std::size_t width = 2 * std::size_t{cellsInRun};
        std::array<float, width> sums{};
        // If a run is left over, it is the last, which is zero.
        for (std::size_t first = 0; first + width <= count; first += width) {
#pragma GCC unroll 1
            for (std::size_t lane = 0; lane < width; ++lane) sums[lane] += x[first + lane] * y[first + lane];
        }
        float total = 0;
        for (const float sum : sums) total += sum;
        return total;
    });
}

}  // namespace froth::detail::liquid
