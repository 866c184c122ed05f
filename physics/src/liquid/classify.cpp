#include "liquid/classify.hpp"

namespace froth::detail::liquid {
namespace {

/// A center with less openness than this sees too few particles to tell its own fill.
constexpr float roomy = 0.45f;

/// The fill of a cell that is made liquid, whatever its count.
constexpr float madeFull = 0.99f;

/// Whether there is a solid within a cell or so on each side.
bool isGap(const Grid& grid, std::size_t cell) {
    const Stencil c = grid.layout.stencilOf(cell);
    const auto isNarrowAlong = [&](std::size_t axis) {
        const Field& open = grid.faces[axis].open;
        const std::size_t next = c.after(axis);
        return std::min(open[cell], open[c.before(axis)]) < 0.5f &&
               std::min(open[next], open[grid.layout.stencilOf(next).after(axis)]) < 0.5f;
    };
    return grid.openness[cell] >= roomy && grid.fill[cell] <= 0.5f && (isNarrowAlong(0) || isNarrowAlong(1));
}

}  // namespace

/// A cell that happens to hold few particles would be a hole in the pressure. So it stays liquid if it is alone, or was
/// just under a pressure that no surface has.
void Classifier::closeBubbles(Grid& grid) {
    constexpr float deep = 40;  // m/s^2, on a cell of liquid
    nextFill_ = grid.fill;
    grid.forEachCell([pressure = grid.pressure.data(), density = grid.density.data(), least = deep * grid.seconds,
                      fill = nextFill_.data(), to = grid.fill.data(), known = known_.data(),
                      west = grid.faces[0].open.data(), south = grid.faces[1].open.data()](Stencil c) {
        const auto isAir = [=](std::size_t cell, float open) {
            return known[cell] * oneIf(open > 0) * oneIf(fill[cell] <= 0.5f);
        };
        const float air = (isAir(c.left(), west[c.here]) + isAir(c.right(), west[c.right()])) +
                          (isAir(c.down, south[c.here]) + isAir(c.up, south[c.up]));
        const float enclosed = oneIf(air == 0) + oneIf(pressure[c.here] > least * density[c.here]);
        to[c.here] =
            select(enclosed * oneIf(fill[c.here] > 0.05f) * oneIf(fill[c.here] <= 0.5f) > 0, madeFull, fill[c.here]);
    });
}

/// A viscous liquid draws out into threads thinner than a cell, which would part if they counted as air.
void Classifier::keepThreads(Grid& grid) {
    nextFill_ = grid.fill;
    grid.forEachCell([fill = nextFill_.data(), to = grid.fill.data(), viscosity = grid.viscosity.data(),
                      yield = grid.yieldStress.data(), density = grid.density.data(),
                      scale = grid.seconds / (grid.cellSize * grid.cellSize)](Stencil c) {
        const float fullest = larger(larger(fill[c.left()], fill[c.right()]), larger(fill[c.down], fill[c.up]));
        const float stickiness = select(yield[c.here] > 0, 0, smaller(scale * viscosity[c.here] / density[c.here], 1));
        to[c.here] = larger(
            fill[c.here], smaller(fill[c.here] * (1 + 2 * stickiness * clamped(4 * (0.9f - fullest), 0, 1)), madeFull));
    });
}

/// When a body lifts off, the gap under it would be a vacuum, and pull it down again before any particle got in.
void Classifier::floodGaps(Grid& grid, std::span<const Bounds> seats) {
    if (seats.empty()) return;
    const auto flood = [&](std::size_t cell) {
        if (cell < RunLayout::firstCell || cell >= grid.fill.size() - cellsInRun || !isGap(grid, cell)) return;
        if (std::ranges::none_of(seats, [at = grid.centerOf(cell)](const Bounds& seat) { return seat.contains(at); }))
            return;
        grid.fill[cell] = madeFull;
        grid.inner[cell] = 1;
        stack_.push_back(static_cast<Cell>(cell));
    };
    for (const Run run : grid.runsNearSolids) {
        for (std::size_t lane = 0; lane < cellsInRun; ++lane) {
            const Stencil c = run.stencil(lane);
            const auto presses = [&](std::size_t from, float open) { return open > 0 && grid.pressure[from] > 0; };
            const auto& [x, y] = grid.faces;
            if (presses(c.left(), x.open[c.here]) || presses(c.right(), x.open[c.right()]) ||
                presses(c.down, y.open[c.here]) || presses(c.up, y.open[c.up]))
                flood(c.here);
        }
    }
    while (!stack_.empty()) {
        const Stencil c = grid.layout.stencilOf(stack_.back());
        stack_.pop_back();
        for (std::size_t axis = 0; axis < 2; ++axis) {
            if (grid.faces[axis].open[c.here] > 0) flood(c.before(axis));
            if (grid.faces[axis].open[c.after(axis)] > 0) flood(c.after(axis));
        }
    }
}

/// A cell that does not know its fill takes the mean of the neighbors that do, across open faces.
void Classifier::inheritFill(Grid& grid) {
    nextKnown_ = known_;
    nextFill_ = grid.fill;
    forEachCell(
        grid.instructions, grid.runsNearSolids,
        [known = known_.data(), fill = grid.fill.data(), nextKnown = nextKnown_.data(), nextFill = nextFill_.data(),
         west = grid.faces[0].open.data(), south = grid.faces[1].open.data()](Stencil c) {
            const float left = known[c.left()] * oneIf(west[c.here] > 0);
            const float right = known[c.right()] * oneIf(west[c.right()] > 0);
            const float down = known[c.down] * oneIf(south[c.here] > 0);
            const float up = known[c.up] * oneIf(south[c.up] > 0);
            const float sources = (left + right) + (down + up);
            const float sum =
                (left * fill[c.left()] + right * fill[c.right()]) + (down * fill[c.down] + up * fill[c.up]);
            nextFill[c.here] = select(known[c.here] > 0, fill[c.here], sum / larger(sources, 1));
            nextKnown[c.here] = larger(known[c.here], oneIf(sources > 0));
        });
    known_.swap(nextKnown_);
    grid.fill.swap(nextFill_);
}

void Classifier::classify(Grid& grid, std::span<const Bounds> seats) {
    grid.fit(known_, grid.fill, grid.liquid, grid.sealed);
    const float* openness = grid.openness.data();
    const float* count = grid.count.data();
    grid.forEachCell([=, known = known_.data(), fill = grid.fill.data()](Stencil c) {
        known[c.here] = oneIf(openness[c.here] >= roomy);
        fill[c.here] =
            select(openness[c.here] >= roomy, count[c.here] / (fullCount * larger(openness[c.here], roomy)), 0);
    });
    if (!grid.viscosity.empty()) keepThreads(grid);
    closeBubbles(grid);
    floodGaps(grid, seats);
    inheritFill(grid);
    inheritFill(grid);

    const float* fill = grid.fill.data();
    float* liquid = grid.liquid.data();
    float* sealed = grid.sealed.data();
    grid.forEachCell([=, known = known_.data(), inner = grid.inner.data()](Stencil c) {
        const float full = oneIf(fill[c.here] > 0.5f);
        liquid[c.here] = full * inner[c.here];
        sealed[c.here] = larger(1 - known[c.here], (full - liquid[c.here]) * oneIf(openness[c.here] < roomy));
    });

    forEachAxis([&](auto axis) {
        Faces& faces = grid.faces[axis];
        grid.fit(faces.give);
        grid.forEachCell(
            [=, open = faces.open.data(), give = faces.give.data(), density = grid.density.data()](Stencil c) {
                const std::size_t a = c.before(axis);
                const std::size_t b = c.here;
                open[b] *= (1 - sealed[a]) * (1 - sealed[b]);
                // The surface lies between two centers, where the fill is a half (Gibou and others, 2002).
                const float inside = smaller(select(liquid[a] > 0, fill[a], fill[b]), 1);
                const float outside = select(liquid[a] > 0, fill[b], fill[a]);
                const float wetShare = select(liquid[a] * liquid[b] > 0, 1,
                                              clamped((inside - 0.5f) / larger(inside - outside, 1e-3f), 0.1f, 1));
                const float weightA = count[a] + 1e-3f;
                const float weightB = count[b] + 1e-3f;
                const float mean = (weightA + weightB) / ((density[a] * weightA + density[b] * weightB) * wetShare);
                give[b] = select(open[b] * (liquid[a] + liquid[b]) > 0, mean, 0);
            });
    });
}

}  // namespace froth::detail::liquid
