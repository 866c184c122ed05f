#include "liquid/mixtures.hpp"

#include <froth/portable_math.hpp>
#include <froth/random.hpp>

namespace froth::detail::liquid {
namespace {

/// The grid's velocity at a point, and how much the liquid's stresses have just changed it.
struct Flow {
    Flow(const Grid& grid, Cell cell, Vec2 within) {
        const Footprint x = footprintOf<Stagger::FacesX>(grid.layout, cell, within);
        const Footprint y = footprintOf<Stagger::FacesY>(grid.layout, cell, within);
        velocity = {x.sample(grid.faces[0].velocity), y.sample(grid.faces[1].velocity)};
        gain = velocity - Vec2{x.sample(grid.faces[0].splatted), y.sample(grid.faces[1].splatted)};
    }

    Vec2 velocity;
    Vec2 gain;
};

constexpr std::array channels{&Pixel::r, &Pixel::g, &Pixel::b, &Pixel::a};

}  // namespace

void driftByDensity(PlacedSet& placed, const Grid& grid) {
    constexpr float driftSeconds = 1.0f / 3;
    const float farthest = grid.cellSize / 4;
    placed.forEach([&, own = placed.def().density](std::size_t i, Cell cell, Vec2 within) {
        const float lightness = 1 - own / footprintOf<Stagger::Centers>(grid.layout, cell, within).sample(grid.density);
        if (std::fabs(lightness) < 1e-3f) return;
        const Vec2 drift = Flow(grid, cell, within).gain * (driftSeconds * lightness);
        placed.drifts.emplace_back(i, drift * (farthest / std::max(length(drift), farthest)));
    });
}

void scatterCrowded(PlacedSet& placed, const Grid& grid, const Moment& now) {
    const auto isCrowded = [](float count) { return count > 3 * fullCount; };
    if (std::ranges::none_of(grid.count, isCrowded)) return;
    placed.forEach([&](std::size_t i, Cell cell, Vec2 /*within*/) {
        if (!isCrowded(grid.count[cell])) return;
        const float angle = 2 * pi * randomUnit(placed.set->traits[i / blockSize].seed[i % blockSize], ~now.step);
        placed.drifts.emplace_back(i, rotate({grid.cellSize / 8, 0}, angle));
    });
}

void mixColors(std::span<const PlacedSet> sets, const Grid& grid, const Moment& now,
               std::vector<std::array<float, 5>>& sums) {
    const auto mixes = [](const PlacedSet& placed) { return placed.def().colorMixing > 0; };
    if (std::ranges::none_of(sets, mixes)) return;
    sums.assign(grid.layout.cellCount(), {});
    const auto forEachSample = [&](Cell cell, Vec2 within, const auto& visit) {
        const Footprint at = footprintOf<Stagger::Centers>(grid.layout, cell, within);
        for (std::size_t i = 0; i < 4; ++i) {
            const auto& screens = grid.screens[grid.screenOf[at.cells()[i]]];
            const Vec2 fromCenter = at.share - Vec2{oneIf(i % 2 == 1), oneIf(i >= 2)};
            if (grid.openness[at.cells()[i]] > 0 && !screens[0].hides(fromCenter) && !screens[1].hides(fromCenter))
                visit(sums[at.cells()[i]], at.weights()[i]);
        }
    };
    for (const PlacedSet& placed : sets) {
        if (!mixes(placed)) continue;
        placed.forEach([&](std::size_t i, Cell cell, Vec2 within) {
            const Pixel tint = placed.set->traits[i / blockSize].tint[i % blockSize];
            forEachSample(cell, within, [&](std::array<float, 5>& sum, float weight) {
                for (std::size_t c = 0; c < 4; ++c) sum[c] += weight * static_cast<float>(tint.*channels[c]);
                sum[4] += weight;
            });
        });
    }
    const auto moment = now.step * 64 + static_cast<std::uint32_t>(std::lround(now.intoStep / now.substepLength));
    for (const PlacedSet& placed : sets) {
        if (!mixes(placed)) continue;
        const float share = -portable::expm1(-placed.def().colorMixing * grid.seconds);
        placed.forEach([&](std::size_t i, Cell cell, Vec2 within) {
            TraitLanes& traits = placed.set->traits[i / blockSize];
            Pixel& tint = traits.tint[i % blockSize];
            std::array<float, 4> change{};
            forEachSample(cell, within, [&](const std::array<float, 5>& sum, float weight) {
                for (std::size_t c = 0; c < 4 && weight > 0; ++c)
                    change[c] += weight * (sum[c] / sum[4] - static_cast<float>(tint.*channels[c]));
            });
            // Rounding at random keeps the mean color, however slow the mixing.
            const float dither = 0.001f + 0.998f * randomUnit(traits.seed[i % blockSize], moment);
            for (std::size_t c = 0; c < 4; ++c) {
                const float mixed = static_cast<float>(tint.*channels[c]) + share * change[c] + dither;
                tint.*channels[c] = static_cast<std::uint8_t>(clamped(mixed, 0, 255));
            }
        });
    }
}

void immerse(ParticleSet& set, const BlockList<MotionLanes>& before, const Tiles& tiles, const Grid& grid) {
    constexpr float dragCoefficient = 0.5f;
    constexpr float slowestDrag = 0.1f;  // m/s; below it, drag goes with the speed and not its square
    for (std::size_t i = 0; i < set.size; ++i) {
        const std::size_t lane = i % blockSize;
        const GridCoordinate x(before[i / blockSize].x[lane], 1 / grid.cellSize);
        const GridCoordinate y(before[i / blockSize].y[lane], 1 / grid.cellSize);
        const Cell cell = tiles.cellAt(x.index, y.index);
        if (cell == 0) continue;
        const Vec2 within{x.within, y.within};
        const Footprint at = footprintOf<Stagger::Centers>(grid.layout, cell, within);
        float fill = 0;
        float seen = 1e-6f;
        for (std::size_t corner = 0; corner < 4; ++corner) {
            const float weight = at.weights()[corner] * (1 - grid.sealed[at.cells()[corner]]);
            fill += weight * grid.fill[at.cells()[corner]];
            seen += weight;
        }
        const float density = at.sample(grid.density) * std::min(1.2f * fill / seen, 1.0f);
        const float radius = set.traits[i / blockSize].radius[lane];
        const float displaced = density * pi * radius * radius;
        if (!(displaced > 0)) continue;
        // A disc also has to move as much liquid as it displaces, which keeps the lightest from being flung.
        const MotionLanes& motion = set.motion[i / blockSize];
        const Flow flow(grid, cell, within);
        const Vec2 was = before[i / blockSize].velocity(lane);
        const Vec2 pull = motion.velocity(lane) - was;
        const float mass = motion.mass[lane] + displaced;
        const Vec2 buoyed = was + (pull * motion.mass[lane] + flow.gain * displaced) / mass;
        const Vec2 slip = buoyed - flow.velocity;
        const float viscosity = grid.viscosity.empty() ? 0 : at.sample(grid.viscosity) * fill;
        const float drag =
            (dragCoefficient * density * 2 * radius * (length(slip) + slowestDrag) + 4 * pi * viscosity) * grid.seconds;
        set.nudge(i, flow.velocity + slip * (mass / (mass + drag)) - motion.velocity(lane), grid.seconds);
    }
}

}  // namespace froth::detail::liquid
