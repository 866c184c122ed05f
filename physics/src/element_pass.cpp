#include "element_pass.hpp"

#include "access.hpp"

namespace froth {
namespace detail {
namespace {

void commitPushBacks(WorldState& state, Wrench BodyState::*load) {
    for (const PushBack& push : state.pushBacks) state.data.bodies.states[push.body].*load += push.wrench;
    state.pushBacks.clear();
}

Slot slotToPush(const WorldState& state, BodyId id) {
    if (!holds(state, id)) failStale("body", id.serial, true);
    return id.slot;
}

}  // namespace

std::string Batch::blame(const WorldData& data, const IForceGenerator& generator, std::optional<std::size_t> lane, std::string_view reason) const {
    if (lanes.count == 1) lane = 0;
    std::string victim = bodies == nullptr ? data.particles.describe(set) : data.bodies.describe(bodies[lane.value_or(0)].slot);
    if (bodies != nullptr && !lane) victim += " or one of those after it";
    if (lane) victim += join(" at ", lanes.sample(*lane).position);
    return join("force generator '", generator.name(), "' failed on ", victim, ": ", reason);
}

void ElementPass::prepare(WorldState& state) {
    state.stage = Stage::Generators;
    state.data.generators.forEach([&](GeneratorTable::Entry& entry) {
        IForceGenerator& generator = *entry.stored.object;
        entry.ready = false;
        try {
            checkParameters(generator);
            if (state.owner != nullptr) generator.prepare(*state.owner);
            commitPushBacks(state, &BodyState::oneStepLoad);
            entry.ready = true;
        } catch (...) {
            state.pushBacks.clear();
            state.report("force generator '", generator.name(), "' failed: ", currentExceptionText());
        }
    });
    state.stage = Stage::Open;
}

bool ElementPass::isNeeded(const GeneratorTable& table, const Attachments& generators) {
    return std::ranges::any_of(generators, [&](Attachment attachment) { return !table[attachment.generator].isField; });
}

void ElementPass::run(WorldState& state, const Batch& batch, ForceLanes& forces) {
    const std::size_t count = batch.lanes.count;
    for (Lane<float>* lane : {&forces.x, &forces.y, &forces.torque}) std::fill_n(lane->begin(), count, 0.0f);
    state.stage = Stage::Generators;
    Element element(state, batch.lanes, batch.bodies);
    for (const Attachment attachment : *batch.generators) {
        const GeneratorTable::Entry& entry = state.data.generators[attachment.generator];
        if (entry.isField || !entry.ready) continue;
        IForceGenerator& generator = *entry.stored.object;
        const auto refuse = [&](std::size_t lane, const auto& reason) {
            state.pushBacks.clear();
            if (!state.firstError) state.report(batch.blame(state.data, generator, lane, reason()));
        };
        for (std::size_t lane = 0; lane < count; ++lane) {
            element.lane_ = lane;
            element.wrench_ = {};
            try {
                generator.generate(element);
            } catch (...) {
                refuse(lane, currentExceptionText);
                if (batch.bodies == nullptr) break;  // a million throws would take seconds
                continue;
            }
            const Wrench& wrench = element.wrench_;
            if (!batch.limit(lane).allows(wrench)) [[unlikely]] {
                refuse(lane, [&] { return batch.limit(lane).objection(wrench); });
                continue;
            }
            forces.x[lane] += wrench.force.x;
            forces.y[lane] += wrench.force.y;
            forces.torque[lane] += wrench.torque;
            if (!state.pushBacks.empty()) commitPushBacks(state, &BodyState::load);
        }
    }
    state.stage = Stage::Open;
}

void pushBack(WorldState& state, Slot body, const Wrench& wrench) {
    const BodyState& target = state.data.bodies.states[body];
    const ForceLimit limit = ForceLimit::of(target, state.data.now().substepLength);
    if (!limit.allows(wrench)) fail("on ", state.data.bodies.describe(body), " ", limit.objection(wrench));
    if (target.takesForces()) state.pushBacks.push_back({body, wrench});
}

}  // namespace detail

const World& Element::world() const {
    if (state_->owner == nullptr) detail::fail("the world was destroyed during its own step");
    return *state_->owner;
}

std::optional<ConstBody> Element::body() const {
    if (bodies_ == nullptr) return std::nullopt;
    return detail::Access::handle<ConstBody>(*state_, bodies_[lane_]);
}

void Element::addForceOn(BodyId other, Vec2 force) { detail::pushBack(*state_, detail::slotToPush(*state_, other), {force, 0}); }

void Element::addForceAtPointOn(BodyId other, Vec2 force, Vec2 point) {
    const detail::Slot slot = detail::slotToPush(*state_, other);
    detail::pushBack(*state_, slot, {force, cross(point - state_->data.bodies.states[slot].motion.center, force)});
}

void Element::addTorqueOn(BodyId other, float torque) { detail::pushBack(*state_, detail::slotToPush(*state_, other), {{}, torque}); }

}  // namespace froth
