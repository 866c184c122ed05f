#include "base/allowed.hpp"
#include "generators/element_pass.hpp"
#include "world/access.hpp"
#include "world/spring_ends.hpp"

namespace froth {
namespace {

using namespace detail;

Slot slotToPush(const WorldState& state, BodyId id) {
    if (!holds(state, id)) failStale("body", id.serial, true);
    return id.slot;
}

}  // namespace

Element::Element(WorldState& state, const Batch& batch, std::optional<std::uint32_t> generator)
    : lanes_(batch.lanes), state_(&state), batch_(&batch), generator_(generator) {
    std::uninitialized_value_construct_n(wrenches_.data(), lanes_.count);
}

const World& Element::world() const {
    if (state_->owner == nullptr) fail("the world was destroyed during its own step");
    return *state_->owner;
}

std::optional<ConstBody> Element::body() const {
    if (batch_->bodies == nullptr) return std::nullopt;
    return Access::handle<ConstBody>(*state_, batch_->bodies[lane_]);
}

void Element::addNamed(const Wrench& wrench, Vec2 offset, std::string_view name) {
    wrenches_[lane_] += wrench;
    if (state_->ledger && batch_->bodies != nullptr && generator_)
        state_->namedForces.push_back({lane_, wrench, offset, std::string(name)});
}

void Element::addForceOn(BodyId other, Vec2 force) { pushBack(*state_, slotToPush(*state_, other), {force, 0}); }

void Element::addForceAtPointOn(BodyId other, Vec2 force, Vec2 point) {
    const Slot slot = slotToPush(*state_, other);
    pushBack(*state_, slot, {force, cross(point - state_->data.bodies.states[slot].motion.center, force)});
}

void Element::addTorqueOn(BodyId other, float torque) { pushBack(*state_, slotToPush(*state_, other), {{}, torque}); }

void Element::addSpring(const SpringLink& spring) {
    require("the spring's stiffness", spring.stiffness, {0, 1e15f});
    require("the spring's damping", spring.damping, {0, 1e15f});
    require("the spring's restLength", spring.restLength,
            spring.torsion ? allowed::angle : Allowed{0, limits::maxPosition, "m"});
    if (!(spring.breakForce > 0 && spring.maxForce >= 0))
        fail("the spring's breakForce must be above 0, and its maxForce at least 0");
    for (const OptionalPoint& anchor : {spring.anchor, spring.toAnchor})
        require("the spring's anchor", anchor.value_or(Vec2{}), allowed::position);
    if (const Vec2* point = std::get_if<Vec2>(&spring.to)) require("the spring's fixed end", *point, allowed::position);
    if (spring.torsion && (batch_->bodies == nullptr || std::holds_alternative<ParticleId>(spring.to)))
        fail("a torsion spring cannot hold a particle");
    if (isForeign(*state_, spring.to)) fail("the spring's other end is a body of another world");
    if (!state_->stepping || !batch_->trial.first || !generator_) return;

    requestSpring(*state_, spring, batch_->member(lane_), *generator_);
}

SpringEnd Element::springEnd() const {
    const Member member = batch_->member(lane_);
    if (member.body != BodyId{}) return member.body;
    const ParticleSet& set = state_->data.particles.sets[member.set.slot];
    return set.def.lastingIds ? SpringEnd(ParticleId{member.set, set.serials[member.index]}) : SpringEnd(position());
}

}  // namespace froth
