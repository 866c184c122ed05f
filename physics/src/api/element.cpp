#include "generators/element_pass.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

Slot slotToPush(const WorldState& state, BodyId id) {
    if (!holds(state, id)) failStale("body", id.serial, true);
    return id.slot;
}

}  // namespace

Element::Element(WorldState& state, const Batch& batch, std::optional<std::uint32_t> generator)
    : lanes_(batch.lanes), state_(&state), batch_(&batch), generator_(generator) {}

const World& Element::world() const {
    if (state_->owner == nullptr) fail("the world was destroyed during its own step");
    return *state_->owner;
}

std::optional<ConstBody> Element::body() const {
    if (batch_->bodies == nullptr) return std::nullopt;
    return Access::handle<ConstBody>(*state_, batch_->bodies[lane_]);
}

void Element::addForceOn(BodyId other, Vec2 force) { pushBack(*state_, slotToPush(*state_, other), {force, 0}); }

void Element::addForceAtPointOn(BodyId other, Vec2 force, Vec2 point) {
    const Slot slot = slotToPush(*state_, other);
    pushBack(*state_, slot, {force, cross(point - state_->data.bodies.states[slot].motion.center, force)});
}

void Element::addTorqueOn(BodyId other, float torque) { pushBack(*state_, slotToPush(*state_, other), {{}, torque}); }

}  // namespace froth
