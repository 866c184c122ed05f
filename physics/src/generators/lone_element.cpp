#include "generators/lone_element.hpp"

namespace froth::detail {

LoneElement::LoneElement(const BodyTable& bodies, const ParticleTable& particles, const Member& member,
                         const Moment& now)
    : body_(member.body) {
    batch.lanes = {&motion_, &traits_, &roundness_, 1, now};
    if (member.body != BodyId{}) {
        const BodyState& body = bodies.states[member.body.slot];
        body.writeLane(0, motion_, traits_, roundness_);
        batch.bodies = &body_;
        batch.lanes.category = body.collider.filter.category;
        return;
    }
    batch.set = &particles.sets[member.set.slot];
    const Lanes block = batch.set->lanes(member.index / blockSize, now);
    copyLanes(*block.motion, *block.traits, member.index % blockSize, motion_, traits_, 0);
    roundness_[0] = (*block.roundness)[0];
    batch.lanes.moment = block.moment;
    batch.lanes.category = block.category;
    batch.setId = member.set;
    batch.firstParticle = member.index;
}

}  // namespace froth::detail
