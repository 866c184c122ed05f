#include "generators/own_generators.hpp"

#include "base/prefetch.hpp"
#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "generators/lone_element.hpp"
#include "world/spring_ends.hpp"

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

/// If all the particle's generators are steady springs, asks for those. Returns whether they were.
bool requestSteadySprings(WorldState& state, const Member& particle, const Attachments& list) {
    const GeneratorTable& table = state.data.generators;
    if (!std::ranges::all_of(list, [&](Attachment each) { return table[each.generator].steadyLink != nullptr; }))
        return false;
    for (const Attachment each : list)
        requestSpring(state, *table[each.generator].steadyLink, particle, each.generator);
    return true;
}

void prefetchAhead(const GeneratorTable& table, std::span<const Attachments> lists, std::size_t index) {
    if (index + 16 >= lists.size()) return;
    prefetch(lists[index + 16].data());
    for (const Attachment each : lists[index + 6]) {
        const SpringLink* link = table[each.generator].steadyLink;
        if (link == nullptr) continue;
        prefetch(link);
        prefetch(&link->torsion);
    }
}

}  // namespace

void runOwnGenerators(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) {
        ParticleSet& set = table.sets[slot];
        if (set.paused) return;
        state.data.generators.detachAll(set.orphans, state.retired);
        for (std::size_t index = 0; index < set.ownGenerators.size(); ++index) {
            prefetchAhead(state.data.generators, set.ownGenerators, index);
            const Member member{.set = table.slots.idAt(slot), .index = index};
            const Attachments& own = set.ownGenerators[index];
            if (requestSteadySprings(state, member, own)) continue;
            LoneElement particle(state.data.bodies, table, member, now);
            // Its own friction acts on what the set's leaves, or the two could reverse its motion.
            BlockForces forces;
            const auto isField = [&](Attachment each) {
                return state.data.generators[each.generator].runs(GeneratorKind::Field);
            };
            if (std::ranges::any_of(own, isField)) forces.priorDamping = dampingBySet(state, particle.batch);
            clear(forces, 1);
            particle.batch.generators = &own;
            sumGenerators(state, particle.batch, {particle.batch.lanes.motion, particle.batch.lanes.motion}, forces);
            state.deferredForces.push_back({slot, index, forces.lanes.at(0).force});
        }
    });
}

}  // namespace froth::detail
