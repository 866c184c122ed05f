#include "liquid/shear.hpp"

namespace froth::detail::liquid {
namespace {

/// All stresses change at once, so each may go only this share of its own way.
constexpr float relaxation = 0.8f;

/// The stress that is left of a trial one, which has another component of this size beside it.
float yielded(float trial, float other, float limit, float keptShare) {
    const float size = std::sqrt(trial * trial + other * other);
    return select(size > limit, trial * (keptShare + (1 - keptShare) * limit / larger(size, 1e-20f)), trial);
}

}  // namespace

int ShearSolver::iterationsFor(const LiquidDef& def, const Grid& grid) {
    if (def.yieldStress > 0 || def.friction > 0) return 24;
    const float diffusion = def.viscosity * grid.seconds / (grid.cellSize * grid.cellSize);
    return static_cast<int>(std::ceil(std::min(8 * std::sqrt(diffusion), 40.0f)));
}

void ShearSolver::findBulkLaws(const Grid& grid) {
    const float* liquid = grid.liquid.data();
    const float* viscosity = grid.viscosity.data();
    const float scale = grid.seconds / (grid.cellSize * grid.cellSize);
    forEachAxis([&](auto axis) {
        grid.fit(give_[axis]);
        grid.forEachCell([=, to = give_[axis].data(), give = grid.faces[axis].give.data(),
                          open = grid.faces[axis].open.data(), density = grid.density.data()](Stencil c) {
            const float free = oneIf(give[c.here] > 0) * oneIf(open[c.here] >= leastOpening);
            to[c.here] = free * 2 / (density[c.here] + density[c.before(axis)]);
        });
    });
    const float* x = give_[0].data();
    const float* y = give_[1].data();
    const auto setLaw = [](float* strides, float* keptShares, std::size_t cell, float give, float stiffness) {
        strides[cell] = select(give > 0, relaxation / larger(give, 1e-20f), 0);
        keptShares[cell] = stiffness / (stiffness + strides[cell] + 1e-30f);
    };
    grid.forEachCell([=, stride = laws_[Stretch].stride.data(), kept = laws_[Stretch].keptShare.data()](Stencil c) {
        // Beside a wall fewer faces give, but the stresses around them push as hard.
        const float most = larger(larger(x[c.here], x[c.right()]), larger(y[c.here], y[c.up]));
        setLaw(stride, kept, c.here, 4 * most * liquid[c.here], scale * viscosity[c.here]);
    });
    grid.forEachCell([=, stride = laws_[Shear].stride.data(), kept = laws_[Shear].keptShare.data()](Stencil c) {
        const float within = liquid[c.here] * liquid[c.left()] * liquid[c.down] * liquid[c.down - 1] *
                             oneIf(smaller(smaller(x[c.here], x[c.down]), smaller(y[c.here], y[c.left()])) > 0);
        const float mean =
            ((viscosity[c.here] + viscosity[c.left()]) + (viscosity[c.down] + viscosity[c.down - 1])) / 4;
        setLaw(stride, kept, c.here, within * ((x[c.here] + x[c.down]) + (y[c.here] + y[c.left()])), scale * mean);
    });
}

void ShearSolver::findWallLaws(const Grid& grid, const Walls& walls, const WetBodies& wet) {
    grid.clear(wallSpeeds_[0], wallSpeeds_[1], wallShares_[0], wallShares_[1]);
    drags_.clear();
    dragCounts_.assign(wet.all.size(), 0);
    for (const WallFace& face : walls.faces()) dragCounts_[face.body] += oneIf(!face.closed);
    const float area = grid.cellSize * grid.cellSize;
    for (const WallFace& face : walls.faces()) {
        const float sideways = dot(face.normal, unitAlong(1 - face.axis));
        const float give = give_[face.axis][face.cell];
        if (give == 0 || sideways * sideways < 0.05f) continue;
        const WetBody& body = wet.all[face.body];
        const Triple row = body.rowAt(face.point, unitAlong(face.axis));
        // Each face sees its own share of the body's mass (Tonge and others, 2012).
        const float bodyGive = dragCounts_[face.body] * area * static_cast<float>(dot(row, body.response(row)));
        const float distance = std::max(1 - std::sqrt(2 * std::max(1 - face.openness, 0.0f)), 0.25f);
        const float stiffness = grid.viscosity[face.cell] * grid.seconds / area * sideways * sideways / distance;
        Law& law = laws_[DragX + face.axis];
        law.stride[face.cell] = relaxation / (3 * give + bodyGive);
        law.keptShare[face.cell] = stiffness / (stiffness + law.stride[face.cell]);
        wallShares_[face.axis][face.cell] = std::fabs(sideways);
        wallSpeeds_[face.axis][face.cell] = static_cast<float>(dot(row, body.velocity));
        if (body.dynamic) drags_.push_back({face.cell, face.axis, face.body, row});
    }
}

void ShearSolver::findLimits(const Grid& grid) {
    float* centers = laws_[Stretch].limit.data();
    grid.forEachCell([=, yield = grid.yieldStress.data(), friction = grid.friction.data(),
                      pressure = grid.pressure.data(), scale = grid.seconds / grid.cellSize](Stencil c) {
        centers[c.here] = yield[c.here] * scale + friction[c.here] * larger(pressure[c.here], 0);
    });
    grid.forEachCell([=, corners = laws_[Shear].limit.data(), x = laws_[DragX].limit.data(),
                      y = laws_[DragY].limit.data(), shareX = wallShares_[0].data(),
                      shareY = wallShares_[1].data()](Stencil c) {
        corners[c.here] = ((centers[c.here] + centers[c.left()]) + (centers[c.down] + centers[c.down - 1])) / 4;
        x[c.here] = shareX[c.here] * (centers[c.here] + centers[c.left()]) / 2;
        y[c.here] = shareY[c.here] * (centers[c.here] + centers[c.down]) / 2;
    });
}

void ShearSolver::applyChanges(Grid& grid, WetBodies& wet, const std::array<Field, 4>& changes) {
    grid.forEachCell([u = grid.faces[0].velocity.data(), v = grid.faces[1].velocity.data(), x = give_[0].data(),
                      y = give_[1].data(), stretch = changes[Stretch].data(), shear = changes[Shear].data(),
                      dragX = changes[DragX].data(), dragY = changes[DragY].data()](Stencil c) {
        u[c.here] +=
            x[c.here] * ((stretch[c.here] - stretch[c.left()]) + (shear[c.up] - shear[c.here]) - dragX[c.here]);
        v[c.here] +=
            y[c.here] * ((stretch[c.down] - stretch[c.here]) + (shear[c.right()] - shear[c.here]) - dragY[c.here]);
    });
    const float area = grid.cellSize * grid.cellSize;
    for (const auto& [cell, axis, body, row] : drags_)
        wet.all[body].push(row * (changes[DragX + axis][cell] * grid.faces[axis].open[cell] * area));
}

void ShearSolver::warmStart(Grid& grid, const Walls& walls, WetBodies& wet, const LiquidTable& kept, Field& cohesion) {
    for (Law& law : laws_) grid.clear(law.stride, law.keptShare, law.limit);
    findBulkLaws(grid);
    findWallLaws(grid, walls, wet);
    for (std::size_t kind = 0; kind < stresses_.size(); ++kind) {
        grid.clear(changes_[kind]);
        grid.layout.carryOver(kept.runs, kept.stresses[kind], stresses_[kind]);
        grid.forEachCell([stress = stresses_[kind].data(), stride = laws_[kind].stride.data()](Stencil c) {
            stress[c.here] = select(stride[c.here] > 0, stress[c.here], 0);
        });
    }
    applyChanges(grid, wet, stresses_);
    for (const auto& [cell, index, row] : wet.couplings) {
        WetBody& body = wet.all[index];
        const Vec2 rim{static_cast<float>(-row.x), static_cast<float>(row.y)};
        body.push(body.rowAt(grid.centerOf(cell), rim) * (stresses_[Stretch][cell] * grid.cellSize * grid.cellSize));
    }
    // Pulling a thread out takes a suction as large as its stress, and as that of a pull which is only beginning.
    grid.forEachCell([suction = cohesion.data(), stretch = stresses_[Stretch].data(), shear = stresses_[Shear].data(),
                      friction = grid.friction.data(), viscosity = grid.viscosity.data(),
                      yield = grid.yieldStress.data(), size = grid.cellSize,
                      scale = 2 * grid.seconds / (grid.cellSize * grid.cellSize)](Stencil c) {
        suction[c.here] += select(friction[c.here] > 0, 0,
                                  scale * (viscosity[c.here] + size * yield[c.here]) +
                                      1.5f * (std::fabs(stretch[c.here]) + std::fabs(shear[c.here])));
    });
}

void ShearSolver::iterate(Grid& grid, const WetBodies& wet) {
    for (const auto& [cell, axis, body, row] : drags_)
        wallSpeeds_[axis][cell] = static_cast<float>(dot(row, wet.all[body].velocity));
    const float* u = grid.faces[0].velocity.data();
    const float* v = grid.faces[1].velocity.data();
    const float* stretch = stresses_[Stretch].data();
    const float* shear = stresses_[Shear].data();
    const auto update = [&](Kind kind, std::span<const Run> runs, const auto& rateAt, const auto& otherAt) {
        const Law& law = laws_[kind];
        forEachCell(grid.instructions, runs,
                    [=, stress = stresses_[kind].data(), change = changes_[kind].data(), stride = law.stride.data(),
                     kept = law.keptShare.data(), limit = law.limit.data()](Stencil c) {
                        const float was = stress[c.here];
                        stress[c.here] =
                            yielded(was + stride[c.here] * rateAt(c), otherAt(c), limit[c.here], kept[c.here]);
                        change[c.here] = stress[c.here] - was;
                    });
    };
    update(
        Stretch, grid.layout.runs(), [=](Stencil c) { return (u[c.right()] - u[c.here]) - (v[c.up] - v[c.here]); },
        [=](Stencil c) { return ((shear[c.here] + shear[c.right()]) + (shear[c.up] + shear[c.up + 1])) / 4; });
    update(
        Shear, grid.layout.runs(), [=](Stencil c) { return (u[c.here] - u[c.down]) + (v[c.here] - v[c.left()]); },
        [=](Stencil c) {
            return ((stretch[c.here] + stretch[c.left()]) + (stretch[c.down] + stretch[c.down - 1])) / 4;
        });
    for (std::size_t axis = 0; axis < 2; ++axis) {
        update(
            axis == 0 ? DragX : DragY, grid.runsNearSolids,
            [own = axis == 0 ? u : v, wall = wallSpeeds_[axis].data()](Stencil c) {
                return own[c.here] - wall[c.here];
            },
            [](Stencil /*cell*/) { return 0.0f; });
    }
}

void ShearSolver::solve(Grid& grid, WetBodies& wet, int iterations) {
    findLimits(grid);
    for (int iteration = 0; iteration < iterations; ++iteration) {
        iterate(grid, wet);
        applyChanges(grid, wet, changes_);
    }
}

}  // namespace froth::detail::liquid
