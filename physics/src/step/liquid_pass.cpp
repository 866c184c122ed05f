#include "liquid/liquid_solver.hpp"
#include "step/stages.hpp"

namespace froth::detail {
namespace {

LiquidTask taskFor(WorldState& state, LiquidTable& kept, const Moment& now) {
    WorldData& data = state.data;
    return {kept,          data.bodies,        data.joints, *state.engine,
            state.threads, state.instructions, now,         data.def.liquidSpacing};
}

void addSet(WorldState& state, Slot slot) {
    if (!state.liquidSolver) state.liquidSolver = std::make_shared<LiquidSolver>();
    state.liquidSolver->add(state.data.particles.sets[slot], state.nextParticles[slot].motion);
}

}  // namespace

void solveLiquids(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    if (state.liquidSolver) state.liquidSolver->begin();
    table.slots.forEach([&](Slot slot) {
        if (table.sets[slot].def.liquid && table.sets[slot].collides()) addSet(state, slot);
    });
    if (!state.liquidSolver || state.liquidSolver->idle()) {
        if (!state.data.liquid.pressure.empty()) state.data.liquid = {};
        return;
    }
    state.liquidSolver->solve(taskFor(state, state.data.liquid, now));
    table.slots.forEach([&](Slot slot) {
        ParticleSet& set = table.sets[slot];
        if (!set.def.liquid && set.collides()) state.liquidSolver->immerse(set, state.nextParticles[slot].motion);
    });
}

void followWetBodies(WorldState& state, const Moment& /*now*/) {
    if (state.liquidSolver && !state.liquidSolver->idle())
        state.liquidSolver->followBodies(state.data.bodies, state.data.liquid);
}

void solveLiquidAlone(WorldState& state, Slot slot, const Moment& now) {
    const ParticleSet& set = state.data.particles.sets[slot];
    if (!set.def.liquid || !set.collides()) return;
    if (state.liquidSolver) state.liquidSolver->begin();
    addSet(state, slot);
    LiquidTable own;
    LiquidTask task = taskFor(state, own, now);
    task.frozen = true;
    state.liquidSolver->solve(task);
}

}  // namespace froth::detail
