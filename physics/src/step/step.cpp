#include "generators/element_pass.hpp"
#include "step/stages.hpp"
#include "world/access.hpp"

#include <chrono>

namespace froth {
namespace detail {
namespace {

/// Behaviors may add and remove behaviors, so each is looked up afresh. New ones wait a step.
void runBehaviors(WorldState& state) {
    const auto& behaviors = state.data.behaviors;
    const std::uint64_t newest = state.lastSerial;
    std::uint64_t serial = 0;
    for (auto next = behaviors.begin(); next != behaviors.end() && next->first <= newest && state.owner != nullptr;
         next = behaviors.upper_bound(serial)) {
        serial = next->first;
        const std::shared_ptr<IBehavior> behavior = next->second.object;
        try {
            checkParameters(*behavior);
            behavior->update(*state.owner);
        } catch (...) {
            state.report("behavior '", behavior->name(), "' failed: ", currentExceptionText());
        }
    }
}

/// Shares out the time of a step among its stages.
class Stopwatch {
public:
    /// Counts the time since the last call toward that stage.
    void lap(float StepProfile::*stage) {
        const auto now = std::chrono::steady_clock::now();
        profile.*stage += std::chrono::duration<float>(now - std::exchange(last_, now)).count();
    }

    StepProfile profile;

private:
    std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
};

void runDeferred(WorldState& state) {
    for (const auto& remove : std::exchange(state.deferred, {})) remove();
}

void openLedger(WorldState& state) {
    state.ledger.reset();
    if (state.stepsToRecord == 0) return;
    --state.stepsToRecord;
    state.ledger.emplace(state.data.bodies, state.data.generators, state.data.def.timeStep);
}

void blame(WorldState& state, ForceSource source) {
    if (state.ledger) state.ledger->blame(source);
}

void closeLedger(WorldState& state) {
    state.data.forces = state.ledger ? state.ledger->close() : nullptr;
    state.ledger.reset();
}

void runStep(WorldState& state) {
    WorldData& data = state.data;
    const StepScope scope(state);
    Stopwatch watch;
    openLedger(state);
    runBehaviors(state);
    blame(state, ForceSource::Impulse);
    if (state.ledger) state.ledger->addDirect();
    watch.lap(&StepProfile::behaviors);
    beginParticleStep(state);
    for (BodyState& body : data.bodies.states) body.previous = {body.motion.center, body.motion.angle};
    ElementPass::prepare(state);
    runDeferred(state);
    for (int substep = 0; substep < data.def.substeps; ++substep) {
        const Moment now = data.now(substep);
        loadBodies(state, now);
        runGroupForces(state, now);
        watch.lap(&StepProfile::forces);
        runOwnGenerators(state, now);
        moveParticles(state, now);
        kickParticles(state, now.substepLength);
        watch.lap(&StepProfile::particles);
        solveSprings(state, now.substepLength);
        runDeferred(state);
        watch.lap(&StepProfile::springs);
        slowParticles(state, now);
        if (state.ledger) state.ledger->mark();
        state.collisions.beforeBodies(state, now);
        if (state.ledger) state.ledger->blameLoads(ForceSource::Particles, now.substepLength);
        watch.lap(&StepProfile::collisions);
        wakeDisturbedBodies(state);
        moveBodies(state, now.substepLength);
        breakJoints(state);
        watch.lap(&StepProfile::bodies);
        state.collisions.afterBodies(state, now);
        blame(state, ForceSource::Particles);
        watch.lap(&StepProfile::collisions);
    }
    ++data.clock.steps;
    ageParticles(state);
    watch.lap(&StepProfile::particles);
    ageBodies(state);
    restBodies(state);
    blame(state, ForceSource::Sleep);
    watch.lap(&StepProfile::bodies);
    for (const auto& remove : std::exchange(state.farewells, {})) remove();
    announceEvents(state);
    blame(state, ForceSource::Impulse);
    closeLedger(state);
    watch.lap(&StepProfile::events);
    state.profile = watch.profile;
    data.input.clearChanges();
    releaseRetired(state);
}

void step(WorldState& state) {
    runStep(state);
    if (state.firstError) throw StepError(*std::exchange(state.firstError, std::nullopt));
}

}  // namespace
}  // namespace detail

void World::step() {
    const auto keptAlive = state_;  // a handler may destroy this world
    detail::requireBetweenSteps(state(), "World::step");
    detail::requireChangeable(state(), "World::step");
    detail::step(state());
}

int World::advance(double seconds) {
    const auto keptAlive = state_;
    detail::WorldState& world = state();
    detail::requireBetweenSteps(world, "World::advance");
    detail::requireChangeable(world, "World::advance");
    detail::Clock& clock = world.data.clock;
    const double longest = limits::maxStepsInAdvance * clock.stepLength;
    if (!(seconds >= 0 && seconds <= longest))
        detail::fail("World::advance's seconds is ", seconds, ", but must be from 0 to ", longest);

    // Seconds often come from a float, so a count that is whole but for rounding is taken as whole.
    const double due = clock.carried + seconds / clock.stepLength;
    const int steps = static_cast<int>(due * (1 + 1e-7) + 1e-4);
    clock.carried = due - steps;
    for (int i = 0; i < steps && world.owner != nullptr; ++i) detail::step(world);
    return steps;
}

}  // namespace froth
