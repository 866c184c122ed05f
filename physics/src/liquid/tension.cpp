#include "liquid/tension.hpp"

#include "liquid/transfers.hpp"

namespace froth::detail::liquid {
namespace {

/// Sets of one liquid have no surface between them.
bool areOneLiquid(const LiquidDef& a, const LiquidDef& b) { return a.density == b.density && a.tension == b.tension; }

/// More would move the shortest ripples by over a cell in a substep, and burst the surface.
float strongestTension(const LiquidDef& def, const Grid& grid) {
    constexpr float stable = 0.08f;
    return stable * def.density * grid.cellSize * grid.cellSize * grid.cellSize / (grid.seconds * grid.seconds);
}

}  // namespace

/// Nothing is blurred or turned across a closed face, so the surface meets a wall at a right angle.
void Tension::findCurvature(const Grid& grid) {
    const float* west = grid.faces[0].open.data();
    const float* south = grid.faces[1].open.data();
    blurred_ = fill_;
    grid.fit(scratch_, normals_[0], normals_[1], curvature_);
    for (int pass = 0; pass < 4; ++pass) {
        grid.forEachCell([=, from = blurred_.data(), to = scratch_.data()](Stencil c) {
            const float own = from[c.here];
            to[c.here] =
                own + 0.2f * ((west[c.here] * (from[c.left()] - own) + west[c.right()] * (from[c.right()] - own)) +
                              (south[c.here] * (from[c.down] - own) + south[c.up] * (from[c.up] - own)));
        });
        blurred_.swap(scratch_);
    }
    float* x = normals_[0].data();
    float* y = normals_[1].data();
    grid.forEachCell([=, fill = blurred_.data()](Stencil c) {
        const auto slopeX = [=](std::size_t face) { return west[face] * (fill[face] - fill[face - 1]); };
        const auto slopeY = [=](std::size_t face, std::size_t below) {
            return south[face] * (fill[face] - fill[below]);
        };
        const float alongX = slopeX(c.here);
        const float alongY = slopeY(c.here, c.down);
        const float besideX =
            ((alongY + slopeY(c.left(), c.down - 1)) + (slopeY(c.up, c.here) + slopeY(c.up - 1, c.left()))) / 4;
        const float besideY = ((alongX + slopeX(c.right())) + (slopeX(c.down) + slopeX(c.down + 1))) / 4;
        x[c.here] = alongX / std::sqrt(alongX * alongX + besideX * besideX + 1e-4f);
        y[c.here] = alongY / std::sqrt(alongY * alongY + besideY * besideY + 1e-4f);
    });
    grid.forEachCell([=, curvature = curvature_.data()](Stencil c) {
        curvature[c.here] = clamped((x[c.here] - x[c.right()]) + (y[c.here] - y[c.up]), -1, 1);
    });
}

/// A particle that has got to the wrong side of the surface would never feel it again. In the air it is pulled back,
/// and in another liquid, whose flow it has to follow, it drifts back.
void Tension::returnStrays(PlacedSet& placed, Side side, const Grid& grid, float speed) const {
    const float sign = side == Side::Inside ? 1 : -1;
    const float stride = std::min(4 * speed * grid.seconds, grid.cellSize / 8);
    placed.forEach([&](std::size_t i, Cell cell, Vec2 within) {
        const Footprint at = footprintOf<Stagger::Centers>(grid.layout, cell, within);
        const float astray = sign * (1 - 2 * at.sample(fill_)) + 0.1f;
        if (astray <= 0) return;
        const Vec2 back = Vec2{footprintOf<Stagger::FacesX>(grid.layout, cell, within).sample(normals_[0]),
                               footprintOf<Stagger::FacesY>(grid.layout, cell, within).sample(normals_[1])} *
                          (sign * astray);
        MotionLanes& motion = placed.set->motion[i / blockSize];
        if (grid.liquid[cell] > 0) placed.drifts.emplace_back(i, back * stride);
        if (grid.liquid[cell] == 0 && grid.openness[cell] > 0.9f)
            motion.setVelocity(i % blockSize, motion.velocity(i % blockSize) + back * (speed / 2));
    });
}

void Tension::apply(std::span<PlacedSet> sets, Grid& grid, Field& cohesion) {
    for (auto first = sets.begin(); first != sets.end(); ++first) {
        const LiquidDef& def = first->def();
        const auto alike = [&](const PlacedSet& other) { return areOneLiquid(def, other.def()); };
        if (def.tension == 0 || std::any_of(sets.begin(), first, alike)) continue;
        const bool alone = std::ranges::all_of(sets, alike);
        grid.clear(fill_);
        for (const PlacedSet& placed : sets) {
            if (!alone && alike(placed)) countAtCenters(placed, grid, fill_);
        }
        const float jump =
            std::min(def.tension, strongestTension(def, grid)) * grid.seconds / (grid.cellSize * grid.cellSize);
        float* own = fill_.data();
        grid.forEachCell([=, fill = grid.fill.data(), count = grid.count.data(), suction = cohesion.data()](Stencil c) {
            // Within the liquid, only noise keeps the fill from 1.
            const float full = smaller(1.2f * fill[c.here] - 0.1f, 1);
            own[c.here] = larger(full, 0) * select(alone, 1, own[c.here] / (count[c.here] + 1e-6f));
            suction[c.here] += 2 * jump * own[c.here];
        });
        findCurvature(grid);
        for (PlacedSet& placed : sets)
            returnStrays(placed, alike(placed) ? Side::Inside : Side::Outside, grid, jump / def.density);
        forEachAxis([&](auto axis) {
            grid.forEachCell([=, velocity = grid.faces[axis].velocity.data(), give = grid.faces[axis].give.data(),
                              curvature = curvature_.data()](Stencil c) {
                const std::size_t a = c.before(axis);
                const float inward = oneIf(own[c.here] > 0.5f) - oneIf(own[a] > 0.5f);
                const float share =
                    clamped((0.5f - own[a]) * inward / larger(std::fabs(own[c.here] - own[a]), 1e-3f), 0, 1);
                velocity[c.here] +=
                    give[c.here] * inward * jump * (curvature[a] + (curvature[c.here] - curvature[a]) * share);
            });
        });
    }
}

}  // namespace froth::detail::liquid
