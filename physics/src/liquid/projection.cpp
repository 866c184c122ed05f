#include "liquid/projection.hpp"

#include <froth/limits.hpp>

namespace froth::detail::liquid {
namespace {

/// A sealed tank has no surface to fix its pressure. So the liquid gives this little to a change in it.
constexpr float compliance = 1e-5f;
/// It gives for good to more than this, so that crushing it takes a bounded force. Over its density, in m/s.
constexpr float crushingPressure = 2000;

constexpr float tolerance = 0.0005f;  // cells in a substep, rms
constexpr int mostIterations = 40;

}  // namespace

void Projection::prepare(const Grid& grid, const WetBodies& wet) {
    Equations& equations = multigrid_.finest();
    const float* liquid = grid.liquid.data();
    equations.runs.clear();
    for (const Run run : grid.layout.runs()) {
        if (std::any_of(liquid + run.first(), liquid + run.first() + cellsInRun, [](float is) { return is > 0; }))
            equations.runs.push_back(run);
    }
    grid.clear(equations.ground, equations.coupling[0], equations.coupling[1], residual_, direction_, product_);
    forEachAxis([&](auto axis) {
        forEachCell(
            grid.instructions, equations.runs,
            [=, open = grid.faces[axis].open.data(), give = grid.faces[axis].give.data(), density = grid.density.data(),
             ground = equations.ground.data(), coupling = equations.coupling[axis].data()](Stencil c) {
                const float before = liquid[c.here] * open[c.here] * give[c.here];
                const float after = liquid[c.here] * open[c.after(axis)] * give[c.after(axis)];
                coupling[c.here] = before * liquid[c.before(axis)];
                ground[c.here] += (before - coupling[c.here]) + after * (1 - liquid[c.after(axis)]) +
                                  liquid[c.here] * (compliance / 2) / density[c.here];
            });
    });
    multigrid_.prepare(grid.layout, grid.instructions);
    cellCount_ = dotProduct(grid.instructions, grid.liquid, grid.liquid);
    couplings_.clear();
    for (const Coupling& coupling : wet.couplings) {
        if (liquid[coupling.cell] > 0) couplings_.push_back(coupling);
    }
    findExcess(grid);
    chambers_.clear(grid);
    for (const Coupling& coupling : couplings_) chambers_.search(grid, coupling.cell);
}

void Projection::findExcess(const Grid& grid) {
    grid.clear(excess_);
    forEachCell(grid.instructions, multigrid_.finest().runs,
                [excess = excess_.data(), liquid = grid.liquid.data(), count = grid.count.data(),
                 openness = grid.openness.data(), west = grid.faces[0].open.data(),
                 south = grid.faces[1].open.data()](Stencil c) {
                    const float toAir =
                        (west[c.here] * (1 - liquid[c.left()]) + west[c.right()] * (1 - liquid[c.right()])) +
                        (south[c.here] * (1 - liquid[c.down]) + south[c.up] * (1 - liquid[c.up]));
                    excess[c.here] = liquid[c.here] * clamped(count[c.here] / fullCount - openness[c.here],
                                                              select(toAir > 0, 0, -0.5f), 0.5f);
                });
}

void Projection::sumPushes(const Grid& grid, const Field& pressure, std::size_t bodies) {
    pushes_.assign(bodies, {});
    for (const Coupling& coupling : couplings_) pushes_[coupling.body] += coupling.row * pressure[coupling.cell];
    for (Triple& push : pushes_) push = push * (grid.cellSize * grid.cellSize);
}

void Projection::multiply(const Grid& grid, const WetBodies* wet, const Field& x, Field& product) {
    const Equations& equations = multigrid_.finest();
    forEachCell(
        grid.instructions, equations.runs,
        [of = equations.product(), from = x.data(), to = product.data()](Stencil c) { to[c.here] = of(from, c); });
    if (wet == nullptr || couplings_.empty()) return;
    sumPushes(grid, x, wet->all.size());
    for (std::size_t body = 0; body < pushes_.size(); ++body) pushes_[body] = wet->all[body].response(pushes_[body]);
    for (const Coupling& coupling : couplings_)
        product[coupling.cell] += static_cast<float>(dot(coupling.row, pushes_[coupling.body]));
}

void Projection::solve(const Grid& grid, const WetBodies* wet, Field& x, float rms, int iterations) {
    const std::vector<Run>& runs = multigrid_.finest().runs;
    float* direction = direction_.data();
    float last = forever;
    for (int iteration = 0; iteration < iterations; ++iteration) {
        const Field& guess = multigrid_.cycle(residual_);
        const float agreement = dotProduct(grid.instructions, residual_, guess);
        if (!(agreement > 1e-25f && agreement < forever)) return;
        forEachCell(grid.instructions, runs, [=, from = guess.data(), kept = agreement / last](Stencil c) {
            direction[c.here] = from[c.here] + kept * direction[c.here];
        });
        last = agreement;
        multiply(grid, wet, direction_, product_);
        const float stride = agreement / dotProduct(grid.instructions, direction_, product_);
        if (!(stride > 0 && stride < forever)) return;
        forEachCell(grid.instructions, runs,
                    [=, to = x.data(), residual = residual_.data(), product = product_.data()](Stencil c) {
                        to[c.here] += stride * direction[c.here];
                        residual[c.here] -= stride * product[c.here];
                    });
        if (dotProduct(grid.instructions, residual_, residual_) <= rms * rms * cellCount_) return;
    }
}

void Projection::project(Grid& grid, WetBodies& wet, const Field& cohesion) {
    const std::vector<Run>& runs = multigrid_.finest().runs;
    const float* liquid = grid.liquid.data();
    const float* density = grid.density.data();
    float* pressure = grid.pressure.data();
    grid.forEachCell([=](Stencil c) {
        pressure[c.here] = liquid[c.here] * smaller(pressure[c.here], crushingPressure * density[c.here]);
    });
    multiply(grid, &wet, grid.pressure, product_);
    forEachCell(grid.instructions, runs,
                [=, residual = residual_.data(), product = product_.data(), west = grid.faces[0].open.data(),
                 south = grid.faces[1].open.data(), u = grid.faces[0].velocity.data(),
                 v = grid.faces[1].velocity.data()](Stencil c) {
                    const float outflow = (west[c.right()] * u[c.right()] - west[c.here] * u[c.here]) +
                                          (south[c.up] * v[c.up] - south[c.here] * v[c.here]);
                    residual[c.here] =
                        liquid[c.here] * (compliance / density[c.here] * pressure[c.here] - outflow - product[c.here]);
                });
    for (const Coupling& coupling : couplings_)
        residual_[coupling.cell] -= static_cast<float>(dot(coupling.row, wet.all[coupling.body].velocity));
    // Particles cannot spread in a chamber. Instead it swells against its pistons, as a very stiff spring.
    chambers_.forEach([&](std::span<const Cell> cells) {
        constexpr float swellingRate = 1;  // 1/s
        float mean = 0;
        for (const Cell cell : cells) mean += excess_[cell] / static_cast<float>(cells.size());
        for (const Cell cell : cells) {
            excess_[cell] -= mean;
            residual_[cell] += swellingRate * grid.cellSize * mean - compliance / density[cell] * pressure[cell];
        }
    });
    solve(grid, &wet, grid.pressure, tolerance * grid.cellSize / grid.seconds, mostIterations);

    forEachCell(grid.instructions, runs, [=, suction = cohesion.data()](Stencil c) {
        pressure[c.here] =
            liquid[c.here] * clamped(pressure[c.here], -suction[c.here], 10 * crushingPressure * density[c.here]);
    });
    forEachAxis([&](auto axis) {
        grid.forEachCell(
            [=, velocity = grid.faces[axis].velocity.data(), give = grid.faces[axis].give.data()](Stencil c) {
                const float pushed = velocity[c.here] - give[c.here] * (pressure[c.here] - pressure[c.before(axis)]);
                velocity[c.here] = clamped(pushed, -limits::maxSpeed / 2, limits::maxSpeed / 2);
            });
    });
    sumPushes(grid, grid.pressure, wet.all.size());
    for (std::size_t body = 0; body < pushes_.size(); ++body) wet.all[body].push(pushes_[body]);
}

void Projection::restoreVolume(Grid& grid) {
    constexpr float restoredShare = 0.5f;
    constexpr int iterations = 2;
    grid.clear(potential_, direction_);
    residual_.swap(excess_);
    solve(grid, nullptr, potential_, 0, iterations);
    forEachAxis([&](auto axis) {
        Faces& faces = grid.faces[axis];
        grid.fit(faces.shift);
        grid.forEachCell([=, shift = faces.shift.data(), give = faces.give.data(),
                          potential = potential_.data()](Stencil c) {
            shift[c.here] =
                clamped(restoredShare * give[c.here] * (potential[c.before(axis)] - potential[c.here]), -0.5f, 0.5f);
        });
    });
}

}  // namespace froth::detail::liquid
