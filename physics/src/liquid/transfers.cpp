#include "liquid/transfers.hpp"

#include <froth/portable_math.hpp>

namespace froth::detail::liquid {
namespace {

using Four = float __attribute__((vector_size(16)));

/// Where a sample has no particles, it takes after its neighbors, which count this much.
constexpr float hearsay = 1e-4f;

Four loadFour(const float* from) {
    Four values;
    std::memcpy(&values, from, sizeof values);
    return values;
}

void addFour(float* to, Four values) {
    values += loadFour(to);
    std::memcpy(to, &values, sizeof values);
}

/// The weights of a left pair of values, and of a right one.
Four pairWeights(float share) { return Four{1, 1, 0, 0} + Four{-1, -1, 1, 1} * share; }

Vec2 samplePair(const float* pairs, const Footprint& at) {
    const Four below = loadFour(pairs + 2 * at.low);
    const Four both = (below + (loadFour(pairs + 2 * at.high) - below) * at.share.y) * pairWeights(at.share.x);
    return {both[0] + both[2], both[1] + both[3]};
}

}  // namespace

void countAtCenters(const PlacedSet& placed, const Grid& grid, Field& counts) {
    const std::uint32_t* screenOf = grid.screenOf.data();
    placed.forEach([&, sums = counts.data()](std::size_t /*index*/, Cell cell, Vec2 within) {
        const Footprint at = footprintOf<Stagger::Centers>(grid.layout, cell, within);
        std::array<float, 4> weights = at.weights();
        if ((screenOf[at.low] | screenOf[at.low + 1] | screenOf[at.high] | screenOf[at.high + 1]) != 0) {
            constexpr std::array<Vec2, 4> corners{{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
            for (std::size_t i = 0; i < 4; ++i) {
                const auto& [first, second] = grid.screens[screenOf[at.cells()[i]]];
                weights[i] *= oneIf(!first.hides(at.share - corners[i]) && !second.hides(at.share - corners[i]));
            }
        }
        sums[at.low] += weights[0];
        sums[at.low + 1] += weights[1];
        sums[at.high] += weights[2];
        sums[at.high + 1] += weights[3];
    });
}

template <Stagger Samples>
void Transfers::splatFaces(std::span<const PlacedSet> sets, Grid& grid) {
    constexpr std::size_t axis = Samples == Stagger::FacesX ? 0 : 1;
    pairs_[axis].assign(2 * grid.layout.cellCount(), 0);
    float* pairs = pairs_[axis].data();
    for (const PlacedSet& placed : sets) {
        const float mass = placed.set->def.mass;
        for (std::size_t block = 0, first = 0; first < placed.set->size; ++block, first += blockSize) {
            const MotionLanes& motion = placed.set->motion[block];
            const float* speeds = (axis == 0 ? motion.vx : motion.vy).data();
            placed.forEach(first, std::min(first + blockSize, placed.set->size),
                           [&](std::size_t i, Cell cell, Vec2 within) {
                               const Footprint at = footprintOf<Samples>(grid.layout, cell, within);
                               const float momentum = mass * speeds[i - first];
                               const Four row = Four{mass, momentum, mass, momentum} * pairWeights(at.share.x);
                               const Four upper = row * at.share.y;
                               addFour(pairs + 2 * at.low, row - upper);
                               addFour(pairs + 2 * at.high, upper);
                           });
        }
    }

    Faces& faces = grid.faces[axis];
    grid.fit(faces.mass, faces.splatted, momenta_[axis]);
    float* mass = faces.mass.data();
    float* momentum = momenta_[axis].data();
    grid.forEachCell([=](Stencil c) {
        mass[c.here] = pairs[2 * c.here];
        momentum[c.here] = pairs[2 * c.here + 1];
    });
    grid.forEachCell([=, velocity = faces.splatted.data()](Stencil c) {
        velocity[c.here] = (momentum[c.here] + hearsay * c.sumAround(momentum)) /
                           (mass[c.here] + hearsay * c.sumAround(mass) + 1e-30f);
    });
    faces.velocity = faces.splatted;
}

void Transfers::splatCenters(std::span<const PlacedSet> sets, Grid& grid) {
    const std::array means{&grid.density, &grid.wallFriction, &grid.viscosity, &grid.yieldStress, &grid.friction};
    const auto valuesOf = [](const LiquidDef& def) {
        return std::array{def.density, def.wallFriction, def.viscosity * def.density, def.yieldStress, def.friction};
    };
    const auto any = [&](const auto& holds) { return std::ranges::any_of(sets, holds, &PlacedSet::def); };
    const std::size_t used = any(resistsShear) ? means.size() : 2;
    const auto firstValues = valuesOf(sets[0].def());
    grid.clear(grid.count);
    if (!any([&](const LiquidDef& def) { return valuesOf(def) != firstValues; })) {
        for (const PlacedSet& placed : sets) countAtCenters(placed, grid, grid.count);
        for (std::size_t i = 0; i < used; ++i) means[i]->assign(grid.layout.cellCount(), firstValues[i]);
        return;
    }

    for (std::size_t i = 0; i < used; ++i) grid.clear(materialSums_[i]);
    for (const PlacedSet& placed : sets) {
        grid.clear(setCounts_);
        countAtCenters(placed, grid, setCounts_);
        const auto addTo = [&](Field& sums, float value) {
            grid.forEachCell(
                [to = sums.data(), own = setCounts_.data(), value](Stencil c) { to[c.here] += value * own[c.here]; });
        };
        addTo(grid.count, 1);
        for (std::size_t i = 0; i < used; ++i) addTo(materialSums_[i], valuesOf(placed.def())[i]);
    }
    for (std::size_t i = 0; i < used; ++i) {
        means[i]->assign(grid.layout.cellCount(), firstValues[i]);
        grid.forEachCell([mean = means[i]->data(), sums = materialSums_[i].data(),
                          count = grid.count.data()](Stencil c) {
            const float weight = count[c.here] + hearsay * c.sumAround(count);
            mean[c.here] = select(weight > 1e-10f, (sums[c.here] + hearsay * c.sumAround(sums)) / weight, mean[c.here]);
        });
    }
}

void Transfers::splat(std::span<const PlacedSet> sets, Grid& grid, ThreadPool& threads) {
    constexpr std::size_t fewestRunsForThreads = 150;
    threads.forRanges(3, grid.layout.keys.size() < fewestRunsForThreads ? 3 : 1,
                      [&](std::size_t first, std::size_t last) {
                          for (std::size_t task = first; task < last; ++task) {
                              if (task == 0) splatCenters(sets, grid);
                              if (task == 1) splatFaces<Stagger::FacesX>(sets, grid);
                              if (task == 2) splatFaces<Stagger::FacesY>(sets, grid);
                          }
                      });
}

void Transfers::prepareToGather(const Grid& grid) {
    constexpr float keptInSixtieth = 0.95f;
    keptShare_ = portable::pow(keptInSixtieth, 60 * grid.seconds);
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const Faces& faces = grid.faces[axis];
        grid.forEachCell([pairs = pairs_[axis].data(), was = faces.splatted.data(), is = faces.velocity.data(),
                          shift = faces.shift.data(), kept = keptShare_, seconds = grid.seconds,
                          size = grid.cellSize](Stencil c) {
            pairs[2 * c.here] = is[c.here] * seconds + shift[c.here] * size;
            pairs[2 * c.here + 1] = is[c.here] - kept * was[c.here];
        });
    }
}

void Transfers::gatherBlock(const PlacedSet& placed, std::size_t block, const Grid& grid) const {
    ParticleSet& set = *placed.set;
    const std::size_t first = block * blockSize;
    const std::size_t count = std::min(blockSize, set.size - first);
    Lane<float> moveX, moveY, gainX, gainY;
    for (std::size_t i = 0; i < count; ++i) {
        // One that takes no part reads the zeros before the first run.
        const Cell cell = placed.cells[first + i];
        const Vec2 within{placed.withinX[first + i], placed.withinY[first + i]};
        const Vec2 x = samplePair(pairs_[0].data(), footprintOf<Stagger::FacesX>(grid.layout, cell, within));
        const Vec2 y = samplePair(pairs_[1].data(), footprintOf<Stagger::FacesY>(grid.layout, cell, within));
        moveX[i] = x.x;
        gainX[i] = x.y;
        moveY[i] = y.x;
        gainY[i] = y.y;
    }

    // Foam comes from being thrown about faster than a ripple of a cell's length would travel.
    constexpr float foamLife = 1.2f;  // s
    const float calmSpeed = std::sqrt(10 * grid.cellSize);
    const float foamGain = 6 * placed.def().foaming * grid.seconds;
    const float foamKept = portable::exp(-grid.seconds / foamLife);
    const float undamped = portable::exp(-placed.def().damping * grid.seconds);
    forEachLaneInPlace(
        count, [&, &from = (*placed.before)[block], &to = set.motion[block], cells = &placed.cells[first],
                foam = &set.foam[first], kept = keptShare_, rate = 1 / grid.seconds, perCalm = 1 / calmSpeed, foamGain,
                foamKept, undamped](std::size_t i) {
            const bool held = cells[i] != 0;
            const Vec2 own = to.velocity(i);
            const Vec2 churn = own - Vec2{moveX[i], moveY[i]} * rate;
            const float excess = select(held, larger(length(churn) * perCalm - 1, 0), 0);
            const float frothed = smaller(foam[i] * foamKept + foamGain * excess, 1);
            foam[i] = select(frothed > 0.01f || excess > 0, frothed, 0);
            to.x[i] = select(held, from.x[i] + moveX[i], to.x[i]);
            to.y[i] = select(held, from.y[i] + moveY[i], to.y[i]);
            to.vx[i] = select(held, kept * own.x + gainX[i], own.x) * undamped;
            to.vy[i] = select(held, kept * own.y + gainY[i], own.y) * undamped;
        });
}

void Transfers::gather(const PlacedSet& placed, const Grid& grid, ThreadPool& threads) const {
    threads.forRanges(placed.set->blockCount(), 4, [&](std::size_t first, std::size_t last) {
        runKernel(grid.instructions, [&] {
            for (std::size_t block = first; block < last; ++block) gatherBlock(placed, block, grid);
        });
    });
}

}  // namespace froth::detail::liquid
