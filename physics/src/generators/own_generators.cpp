#include "generators/own_generators.hpp"

#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "generators/lone_element.hpp"

namespace froth::detail {
namespace {

/// The rate at which the fields of its set damp the particle.
float dampingBySet(WorldState& state, Batch particle) {
    particle.generators = &particle.set->generators;
    BlockForces forces;
    clear(forces, 1);
    const CallerScope scope(state, Caller::Field);
    runFields(state.data.generators, particle, nullptr, forces, state.instructions);
    return forces.damping.linear + (forces.hasExtra ? forces.extra[0].linear : 0);
}

}  // namespace

void runOwnGenerators(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) {
        ParticleSet& set = table.sets[slot];
        if (set.paused) return;
        for (auto next = set.ownGenerators.begin(); next != set.ownGenerators.end();) {
            const std::optional<std::size_t> index = set.indexOf(next->first);
            if (!index) {
                state.data.generators.detachAll(next->second, state.retired);
                next = set.ownGenerators.erase(next);
                continue;
            }
            LoneElement particle(state.data.bodies, table, {.set = table.slots.idAt(slot), .index = *index}, now);
            // Its own friction acts on what the set's leaves, or the two could reverse its motion.
            BlockForces forces;
            forces.priorDamping = dampingBySet(state, particle.batch);
            clear(forces, 1);
            particle.batch.generators = &next++->second;
            sumGenerators(state, particle.batch, {particle.batch.lanes.motion, particle.batch.lanes.motion}, forces);
            state.deferredForces.push_back({slot, *index, forces.lanes.at(0).force});
        }
    });
}

}  // namespace froth::detail
