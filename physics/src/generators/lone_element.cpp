#include "generators/lone_element.hpp"

#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "step/stages.hpp"

namespace froth::detail {

LoneElement::LoneElement(const WorldData& data, const Member& member, const Moment& now) : body_(member.body) {
    batch.lanes = {&motion_, &traits_, &roundness_, 1, now};
    if (member.body != BodyId{}) {
        const BodyState& body = data.bodies.states[member.body.slot];
        body.writeLane(0, motion_, traits_, roundness_);
        batch.bodies = &body_;
        batch.lanes.category = body.collider.filter.category;
        return;
    }
    const Lanes block = data.particles.sets[member.set.slot].lanes(member.index / blockSize, now);
    copyLanes(*block.motion, *block.traits, member.index % blockSize, motion_, traits_, 0);
    roundness_[0] = (*block.roundness)[0];
    batch.lanes.moment = block.moment;
    batch.lanes.category = block.category;
    batch.set = member.set.slot;
    batch.firstParticle = member.index;
}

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
            LoneElement particle(state.data, {.set = table.slots.idAt(slot), .index = *index}, now);
            // Its own friction acts on what the set's leaves, or the two could reverse its motion.
            particle.batch.generators = &set.generators;
            BlockForces forces;
            clear(forces, 1);
            state.stage = Stage::Fields;
            runFields(state, particle.batch, nullptr, forces);
            forces.priorDamping = forces.damping.linear + (forces.hasExtra ? forces.extra[0].linear : 0);
            clear(forces, 1);
            particle.batch.generators = &next++->second;
            sumGenerators(state, particle.batch, {particle.batch.lanes.motion, particle.batch.lanes.motion}, forces);
            state.kicks.push_back({slot, *index, forces.lanes.at(0).force});
        }
    });
}

}  // namespace froth::detail
