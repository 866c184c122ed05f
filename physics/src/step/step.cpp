#include "step/step.hpp"

#include "generators/element_pass.hpp"
#include "generators/group_pass.hpp"
#include "generators/own_generators.hpp"
#include "step/stage_runner.hpp"
#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth::detail {
namespace {

constexpr std::array openingStages{
    Stage{runBehaviors, &StepProfile::behaviors, ForceSource::Impulse},
    Stage{retireIdleBodies, &StepProfile::bodies},
    Stage{beginBodyStep, &StepProfile::forces},
    Stage{beginParticleStep, &StepProfile::forces},
    Stage{ElementPass::prepare, &StepProfile::forces},
    Stage{runDeferredRemovals, &StepProfile::forces},
};

constexpr std::array substepStages{
    Stage{loadBodies, &StepProfile::forces},
    Stage{runGroupForces, &StepProfile::forces},
    Stage{runOwnGenerators, &StepProfile::particles},
    Stage{moveParticles, &StepProfile::particles},
    Stage{applyDeferredForces, &StepProfile::particles},
    Stage{solveSprings, &StepProfile::springs},
    Stage{runDeferredRemovals, &StepProfile::springs},
    Stage{solveLiquids, &StepProfile::liquids, ForceSource::Liquid},
    Stage{capParticleSpeeds, &StepProfile::collisions},
    Stage{solveGrains, &StepProfile::collisions, ForceSource::Particles},
    Stage{wakeDisturbedBodies, &StepProfile::bodies},
    Stage{moveBodies, &StepProfile::bodies},
    Stage{followWetBodies, &StepProfile::bodies},
    Stage{reportBurstJoints, &StepProfile::bodies},
    Stage{breakJoints, &StepProfile::bodies},
    Stage{collideParticles, &StepProfile::collisions, ForceSource::Particles},
};

constexpr std::array closingStages{
    Stage{ageParticles, &StepProfile::particles},
    Stage{ageBodies, &StepProfile::bodies},
    Stage{restBodies, &StepProfile::bodies, ForceSource::Sleep},
    Stage{removeBehaviors, &StepProfile::events, ForceSource::Impulse},
    Stage{announceEvents, &StepProfile::events, ForceSource::Impulse},
};

void runStep(WorldState& state) {
    WorldData& data = state.data;
    const StepScope scope(state);
    StageRunner runner(state);
    runner.run(openingStages, data.now());
    for (int substep = 0; substep < data.def.substeps; ++substep) runner.run(substepStages, data.now(substep));
    ++data.clock.steps;
    runner.run(closingStages, data.now());
    runner.finish();
    data.input.clearChanges();
    releaseRetired(state);
}

}  // namespace

void step(WorldState& state) {
    runStep(state);
    if (state.firstError) throw StepError(*std::exchange(state.firstError, std::nullopt));
}

}  // namespace froth::detail
