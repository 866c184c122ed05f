#include "base/prefetch.hpp"
#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "step/runaway.hpp"
#include "step/stages.hpp"
#include "tables/motion_limits.hpp"
#include "world/access.hpp"
#include "world/body_edits.hpp"

namespace froth::detail {
namespace {

constexpr Slot ahead = 16;  // bodies, for prefetching

/// Bodies that share a list of generators, laid out as particles are so that the same loops serve both.
class GatheredBodies {
public:
    GatheredBodies(WorldState& state, const Moment& now)
        : state_(state), batch_{.lanes = {&motion_, &traits_, &roundness_, 0, now}, .bodies = ids_.data()} {}

    void add(Slot slot) {
        const BodyState& body = state_.data.bodies.states[slot];
        const bool free = body.integrator != Integrator::SemiImplicit && state_.engine->isFree(slot);
        const Integrator integrator = free ? body.integrator : Integrator::SemiImplicit;
        const bool alike = batch_.lanes.count > 0 && *batch_.generators == body.generators &&
                           integrator == integrator_ && batch_.lanes.category == body.collider.filter.category;
        if (!alike || batch_.lanes.count == blockSize) flush();
        integrator_ = integrator;
        batch_.lanes.category = body.collider.filter.category;
        batch_.generators = &body.generators;
        const std::size_t i = batch_.lanes.count++;
        ids_[i] = state_.data.bodies.slots.idAt(slot);
        body.writeLane(i, motion_, traits_, roundness_);
        if (body.oneStepLoad.force == Vec2{} && body.oneStepLoad.torque == 0) return;
        if (std::exchange(forces_.others, &direct_) == nullptr) direct_.clear(0, blockSize);
        direct_.set(i, body.oneStepLoad);
    }

    void flush() {
        if (batch_.lanes.count == 0) return;
        clear(forces_, batch_.lanes.count);
        evaluate(state_, batch_, integrator_, {&motion_, &motion_}, forces_, corrections_);
        for (std::size_t i = 0; i < batch_.lanes.count; ++i) {
            BodyState& body = state_.data.bodies.states.edit(ids_[i].slot);
            body.load += forces_.lanes.at(i);
            if (integrator_ != Integrator::SemiImplicit) body.correction = corrections_[i];
        }
        batch_.lanes.count = 0;
        forces_.others = nullptr;
    }

private:
    MotionLanes motion_;
    TraitLanes traits_;
    PositionCorrections corrections_;
    BlockForces forces_;
    ForceLanes direct_;
    Lane<float> roundness_;
    Lane<BodyId> ids_;
    WorldState& state_;
    Batch batch_;
    Integrator integrator_ = Integrator::SemiImplicit;
};

void holdToLimits(WorldState& state, Slot slot, const Motion& motion) {
    if (!withinLimits(motion)) takeOut(state, slot, Motion(motion));
}

}  // namespace

void beginBodyStep(WorldState& state, const Moment& /*now*/) {
    if (state.ledger) state.ledger->addDirect();
    state.blows.begin();
    BodyTable& bodies = state.data.bodies;
    bodies.active.forEach([&](Slot slot) {
        BodyState& body = bodies.states.edit(slot);
        body.previous = {body.motion.center, body.motion.angle};
        state.blows.noteStart(slot, body.motion);
    });
}

void loadBodies(WorldState& state, const Moment& now) {
    BodyTable& bodies = state.data.bodies;
    state.data.sleepers.dropEdited(bodies);
    // Generators may push other bodies, which makes those active, so those to run them on are listed first.
    state.loaded.clear();
    bodies.active.forEach([&](Slot slot) {
        BodyState& body = bodies.states.edit(slot);
        body.load = body.oneStepLoad;
        body.substepStart = {body.motion.center, body.motion.angle};
        state.loaded.push_back(slot);
    });
    loadSleepers(state, now);
    GatheredBodies gathered(state, now);
    for (std::size_t i = 0; i < state.loaded.size(); ++i) {
        // Each list of generators lies somewhere else in memory.
        if (i + ahead < state.loaded.size()) prefetch(bodies.states[state.loaded[i + ahead]].generators.data());
        const BodyState& body = bodies.states[state.loaded[i]];
        if (body.takesForces() && !body.generators.empty()) gathered.add(state.loaded[i]);
    }
    gathered.flush();
}

void moveBodies(WorldState& state, const Moment& now) {
    const float seconds = now.substepLength;
    BodyTable& bodies = state.data.bodies;
    bodies.forEachAwake([&](Slot slot) { holdToLimits(state, slot, bodies.states[slot].coasted(seconds)); });
    state.engine->step(seconds, state.ledger ? &*state.ledger : nullptr);
    bodies.active.forEach([&](Slot slot) {
        BodyState& body = bodies.states.edit(slot);
        const Vec2 correction =
            body.integrator == Integrator::SemiImplicit ? Vec2{} : std::exchange(body.correction, {});
        if (body.activity != Activity::Awake) return;
        if (correction != Vec2{} && state.engine->isFree(slot)) {
            body.motion.center += correction;
            state.engine->poseChanged(slot);
        }
        holdToLimits(state, slot, body.motion);
    });
    if (state.engine->isSpoiled()) state.rebuildEngine();
}

void ageBodies(WorldState& state, const Moment& now) {
    BodyTable& bodies = state.data.bodies;
    bodies.active.forEach([&](Slot slot) {
        BodyState& body = bodies.states.edit(slot);
        if (body.activity == Activity::Awake && state.blows.isJolted(slot, body, now.stepLength))
            state.engine->visitContacts(slot, [&](const ContactPoint& point) { state.blows.note(point, slot); });
        body.oneStepLoad = {};
        if (body.lastStep <= state.data.clock.steps) removeBody(state, bodies.slots.idAt(slot));
    });
}

}  // namespace froth::detail
