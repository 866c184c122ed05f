#include "liquid/liquid_solver.hpp"

#include "liquid/mixtures.hpp"

namespace froth::detail {

using namespace liquid;

void LiquidSolver::add(ParticleSet& set, const BlockList<MotionLanes>& before) {
    if (setCount_ == sets_.size()) sets_.emplace_back();
    sets_[setCount_].set = &set;
    sets_[setCount_++].before = &before;
    set.foam.resize(set.size);
}

std::span<const Cell> LiquidSolver::cellsOf(const ParticleSet& set) const {
    for (const PlacedSet& placed : std::span(sets_).first(setCount_)) {
        if (placed.set == &set) return placed.cells;
    }
    return {};
}

void LiquidSolver::layOut(const LiquidTask& task) {
    constexpr float widestSeat = 200;  // cells
    tiles_.clear();
    seats_.clear();
    for (PlacedSet& placed : sets()) placed.mark(tiles_, grid_, task.now);
    // Seepage must see all that a body lies on.
    for (const WetBodyRecord& record : task.kept.bodies) {
        if (!record.seated || !task.bodies.slots.holds(record.body)) continue;
        const Bounds box = task.bodies.geometry(record.body.slot).boundsAt(task.bodies.states[record.body.slot].pose());
        const Bounds cells = Bounds{box.min / grid_.cellSize, box.max / grid_.cellSize}.grown(2);
        if (std::max(cells.size().x, cells.size().y) > widestSeat) continue;
        tiles_.cover(cells.grown(1));
        seats_.push_back(box.grown(grid_.cellSize));
    }
    tiles_.layOut(grid_.layout);
    for (PlacedSet& placed : sets()) placed.findCells(tiles_);
}

void LiquidSolver::solveGrid(const LiquidTask& task) {
    int shearIterations = 0;
    for (const PlacedSet& placed : sets())
        shearIterations = std::max(shearIterations, ShearSolver::iterationsFor(placed.def(), grid_));
    if (shearIterations == 0) grid_.viscosity.clear();

    grid_.layout.carryOver(task.kept.runs, task.kept.pressure, grid_.pressure);
    classifier_.classify(grid_, seats_);
    walls_.find(grid_);
    grid_.clear(cohesion_);
    walls_.carry(grid_, wet_, cohesion_);
    addSeepage(grid_, wet_);
    tension_.apply(sets(), grid_, cohesion_);
    if (shearIterations > 0) shear_.warmStart(grid_, walls_, wet_, task.kept, cohesion_);
    projection_.prepare(grid_, wet_);
    projection_.project(grid_, wet_, cohesion_);
    walls_.extend(grid_, wet_);
    if (shearIterations > 0) {
        shear_.solve(grid_, wet_, shearIterations);
        walls_.extend(grid_, wet_);
    }
    walls_.rub(grid_, wet_);
    projection_.restoreVolume(grid_);

    LiquidTable& kept = task.kept;
    kept.runs = grid_.layout.keys;
    kept.pressure = grid_.pressure;
    grid_.fit(kept.fill);
    grid_.forEachCell([to = kept.fill.data(), fill = grid_.fill.data(), sealed = grid_.sealed.data()](Stencil c) {
        to[c.here] = select(sealed[c.here] > 0, LiquidTable::solid, fill[c.here]);
    });
    for (std::size_t axis = 0; axis < 2; ++axis) kept.velocity[axis] = grid_.faces[axis].velocity;
    if (shearIterations == 0) kept.stresses = {};
    if (shearIterations > 0) shear_.keep(kept);
}

void LiquidSolver::moveParticles(const LiquidTask& task) {
    const auto differs = [&](const PlacedSet& placed) { return placed.def().density != sets()[0].def().density; };
    const bool layered = std::ranges::any_of(sets(), differs);
    transfers_.prepareToGather(grid_);
    for (PlacedSet& placed : sets()) {
        if (isJelly(*placed.set)) {
            JellySolver::gather(placed, grid_);
            continue;
        }
        transfers_.gather(placed, grid_, task.threads);
        const LiquidDef& def = placed.def();
        if (layered && def.tension == 0 && def.yieldStress == 0 && def.friction == 0) driftByDensity(placed, grid_);
        scatterCrowded(placed, grid_, task.now);
        for (const auto& [i, drift] : placed.drifts) {
            MotionLanes& motion = placed.set->motion[i / blockSize];
            motion.setPosition(i % blockSize, motion.position(i % blockSize) + drift);
        }
    }
    mixColors(sets(), grid_, task.now, colorSums_);
}

void LiquidSolver::solve(const LiquidTask& task) {
    grid_.cellSize = 2 * task.spacing;
    grid_.seconds = task.now.substepLength;
    grid_.instructions = task.instructions;
    Filter filter{.category = 0, .mask = 0};
    for (const PlacedSet& placed : sets()) {
        filter.category |= placed.set->def.category;
        filter.mask |= placed.set->def.collision.mask;
        if (isJelly(*placed.set)) jelly_.solve(placed, grid_);
    }
    layOut(task);
    wet_.clear();
    painter_.paint(tiles_, {task.bodies, task.engine, filter, task.frozen}, grid_, wet_);
    wet_.predict(task.bodies, task.joints, task.kept, grid_.seconds);
    transfers_.splat(sets(), grid_, task.threads);
    solveGrid(task);
    wet_.load(task.bodies, grid_.seconds);
    moveParticles(task);
}

void LiquidSolver::immerse(ParticleSet& set, const BlockList<MotionLanes>& before) const {
    liquid::immerse(set, before, tiles_, grid_);
}

}  // namespace froth::detail
