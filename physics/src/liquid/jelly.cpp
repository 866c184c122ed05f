#include "liquid/jelly.hpp"

#include <froth/portable_math.hpp>

namespace froth::detail::liquid {
namespace {

constexpr float bulkOverShear = 4;
constexpr int mostCycles = 64;
constexpr float courant = 0.45f;  // the share of a spacing that sound may cross in a cycle

JellySquares squaresOf(const std::vector<JellyKnot>& knots) {
    const auto placeOf = [&](std::uint32_t i) { return RunKey{knots[i].row, knots[i].column}; };
    std::vector<std::uint32_t> order;
    for (std::uint32_t i = 0; i < knots.size(); ++i) {
        if (knots[i].bonded) order.push_back(i);
    }
    std::ranges::stable_sort(order, {}, placeOf);
    order.erase(std::ranges::unique(order, {}, placeOf).begin(), order.end());
    JellySquares squares;
    for (std::size_t lower = 0, upper = 0; lower + 1 < order.size(); ++lower) {
        const auto [row, column] = placeOf(order[lower]);
        while (upper < order.size() && placeOf(order[upper]) < RunKey{row + 1, column}) ++upper;
        if (upper + 1 >= order.size()) break;
        if (placeOf(order[lower + 1]) == RunKey{row, column + 1} && placeOf(order[upper]) == RunKey{row + 1, column} &&
            placeOf(order[upper + 1]) == RunKey{row + 1, column + 1})
            squares.push_back({order[lower], order[lower + 1], order[upper + 1], order[upper]});
    }
    return squares;
}

}  // namespace

void JellySolver::move(const PlacedSet& placed, const Grid& grid) {
    ParticleSet& set = *placed.set;
    if (!set.squares) set.squares = std::make_shared<const JellySquares>(squaresOf(set.knots));
    set.knots.resize(set.size);
    const float spacing = grid.cellSize / 2;
    const float sound = std::sqrt((1 + bulkOverShear) * placed.def().shearModulus / placed.def().density);
    const float wanted = sound * grid.seconds / (courant * spacing);
    const int cycles = static_cast<int>(std::ceil(std::min(wanted, static_cast<float>(mostCycles))));
    const float softened = std::min(static_cast<float>(cycles) / wanted, 1.0f);
    const float seconds = grid.seconds / static_cast<float>(cycles);
    const float stiffness = softened * softened * placed.def().shearModulus * seconds / set.def.mass;

    for (std::vector<Vec2>* values : {&starts_, &moves_, &velocities_, &gains_, &kicks_}) values->assign(set.size, {});
    for (std::size_t i = 0; i < set.size; ++i) {
        const MotionLanes& was = (*placed.before)[i / blockSize];
        starts_[i] = was.position(i % blockSize);
        velocities_[i] = was.velocity(i % blockSize);
        gains_[i] = (set.motion[i / blockSize].velocity(i % blockSize) - velocities_[i] + set.knots[i].push) /
                    static_cast<float>(cycles);
    }
    // Friction within a square stills the shortest waves, which the grid cannot see.
    const float lag = 0.15f * seconds;
    for (int cycle = 0; cycle < cycles; ++cycle) {
        for (const auto& corners : *set.squares) {
            std::array<Vec2, 4> at;
            for (std::size_t i = 0; i < 4; ++i)
                at[i] =
                    (starts_[corners[i]] - starts_[corners[0]]) + moves_[corners[i]] + velocities_[corners[i]] * lag;
            const float swelling = cross(at[2] - at[0], at[3] - at[1]) / (2 * spacing * spacing) - 1;
            const float pressure = 1 - bulkOverShear * std::clamp(swelling, -1.0f, 0.5f);
            for (std::size_t i = 0; i < 4; ++i) {
                const Vec2 next = at[(i + 1) % 4];
                const Vec2 previous = at[(i + 3) % 4];
                kicks_[corners[i]] += (next - at[i]) + (previous - at[i]) + perp(previous - next) * pressure;
            }
        }
        for (std::size_t i = 0; i < set.size; ++i) {
            velocities_[i] += gains_[i] + std::exchange(kicks_[i], {}) * (stiffness / 2);
            moves_[i] += velocities_[i] * seconds;
        }
    }
    for (std::size_t i = 0; i < set.size; ++i) {
        const Vec2 push = set.knots[i].push;
        set.motion[i / blockSize].set(i % blockSize, starts_[i] + (moves_[i] - push * grid.seconds),
                                      velocities_[i] - push);
    }
}

void JellySolver::gather(const PlacedSet& placed, const Grid& grid) {
    ParticleSet& set = *placed.set;
    const float smoothed = 1 - portable::pow(0.95f, 60 * grid.seconds);
    const float undamped = portable::exp(-placed.def().damping * grid.seconds);
    for (JellyKnot& knot : set.knots) knot.push = {};
    placed.forEach([&](std::size_t i, Cell cell, Vec2 within) {
        const Footprint x = footprintOf<Stagger::FacesX>(grid.layout, cell, within);
        const Footprint y = footprintOf<Stagger::FacesY>(grid.layout, cell, within);
        const auto sample = [&](Field Faces::*field) {
            return Vec2{x.sample(grid.faces[0].*field), y.sample(grid.faces[1].*field)};
        };
        MotionLanes& motion = set.motion[i / blockSize];
        const std::size_t lane = i % blockSize;
        const Vec2 was = sample(&Faces::splatted);
        const Vec2 push = sample(&Faces::velocity) - was;
        const Vec2 own = motion.velocity(lane);
        set.knots[i].push = push;
        motion.set(lane, motion.position(lane) + push * grid.seconds, (own + push + (was - own) * smoothed) * undamped);
    });
}

}  // namespace froth::detail::liquid
