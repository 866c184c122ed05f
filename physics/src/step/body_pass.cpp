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
            BodyState& body = state_.data.bodies.states[ids_[i].slot];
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
    for (BodyState& body : state.data.bodies.states) body.previous = {body.motion.center, body.motion.angle};
}

void loadBodies(WorldState& state, const Moment& now) {
    std::vector<BodyState>& bodies = state.data.bodies.states;
    for (BodyState& body : bodies) body.load = body.oneStepLoad;
    GatheredBodies gathered(state, now);
    for (Slot slot = 0; slot < bodies.size(); ++slot) {
        // Each list of generators lies somewhere else in memory.
        if (slot + 2 * ahead < bodies.size()) prefetch(&bodies[slot + 2 * ahead].generators);
        if (slot + ahead < bodies.size()) prefetch(bodies[slot + ahead].generators.data());
        if (bodies[slot].takesForces() && !bodies[slot].generators.empty()) gathered.add(slot);
    }
    gathered.flush();
}

void moveBodies(WorldState& state, const Moment& now) {
    const float seconds = now.substepLength;
    std::vector<BodyState>& bodies = state.data.bodies.states;
    for (Slot slot = 0; slot < bodies.size(); ++slot) {
        if (bodies[slot].activity == Activity::Awake) holdToLimits(state, slot, bodies[slot].coasted(seconds));
    }
    state.engine->step(seconds, state.ledger ? &*state.ledger : nullptr);
    for (Slot slot = 0; slot < bodies.size(); ++slot) {
        BodyState& body = bodies[slot];
        const Vec2 correction =
            body.integrator == Integrator::SemiImplicit ? Vec2{} : std::exchange(body.correction, {});
        if (body.activity != Activity::Awake) continue;
        if (correction != Vec2{} && state.engine->isFree(slot)) {
            body.motion.center += correction;
            state.engine->poseChanged(slot);
        }
        holdToLimits(state, slot, body.motion);
    }
    if (state.engine->isSpoiled()) state.rebuildEngine();
}

void ageBodies(WorldState& state, const Moment& /*now*/) {
    BodyTable& bodies = state.data.bodies;
    bodies.slots.forEach([&](Slot slot) {
        bodies.states[slot].oneStepLoad = {};
        if (bodies.states[slot].lastStep <= state.data.clock.steps) removeBody(state, bodies.slots.idAt(slot));
    });
}

}  // namespace froth::detail
