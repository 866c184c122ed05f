#include "liquid/classify.hpp"

namespace froth::detail::liquid {
namespace {

/// A center with less openness than this sees too few particles to tell its own fill.
constexpr float roomy = 0.45f;

}  // namespace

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

void Classifier::classify(Grid& grid) {
    grid.clear(known_, grid.fill, grid.liquid, grid.sealed);
    const float* openness = grid.openness.data();
    const float* count = grid.count.data();
    grid.forEachCell([=, known = known_.data(), fill = grid.fill.data()](Stencil c) {
        known[c.here] = oneIf(openness[c.here] >= roomy);
        fill[c.here] =
            select(openness[c.here] >= roomy, count[c.here] / (fullCount * larger(openness[c.here], roomy)), 0);
    });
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
        grid.clear(faces.give);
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
