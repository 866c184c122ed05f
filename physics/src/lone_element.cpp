#include "lone_element.hpp"

#include "field_pass.hpp"
#include "integrators.hpp"
#include "step_stages.hpp"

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
    copyLane(*block.motion, *block.traits, member.index % blockSize, motion_, traits_, 0);
    roundness_[0] = (*block.roundness)[0];
    batch.lanes.category = block.category;
    batch.set = member.set.slot;
    batch.firstParticle = member.index;
}

void runOwnGenerators(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) {
        ParticleSet& set = table.sets[slot];
        for (auto next = set.ownGenerators.begin(); next != set.ownGenerators.end();) {
            const std::optional<std::size_t> index = set.indexOf(next->first);
            if (!index) {
                state.data.generators.detachAll(next->second, state.retired);
                next = set.ownGenerators.erase(next);
                continue;
            }
            LoneElement particle(state.data, {.set = table.slots.idAt(slot), .index = *index}, now);
            particle.batch.generators = &next++->second;
            BlockForces forces;
            clear(forces, 1);
            sumGenerators(state, particle.batch, {particle.batch.lanes.motion, particle.batch.lanes.motion}, forces);
            state.kicks.push_back({slot, *index, forces.lanes.at(0).force});
        }
    });
}

}  // namespace froth::detail
