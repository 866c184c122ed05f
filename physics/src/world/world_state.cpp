#include "world/world_state.hpp"

namespace froth::detail {

Moment WorldData::now(int substep) const {
    const float substepLength = def.timeStep / static_cast<float>(def.substeps);
    const double steps = static_cast<double>(clock.steps) + static_cast<double>(substep) / def.substeps;
    return {.step = static_cast<std::uint32_t>(clock.steps),
            .stepLength = def.timeStep,
            .intoStep = static_cast<float>(substep) * substepLength,
            .time = static_cast<float>(steps * clock.stepLength),
            .substepLength = substepLength};
}

WorldState::WorldState(WorldData initial)
    : data(std::move(initial)),
      threads(data.def.threads),
      instructions(data.def.kernels == Kernels::Fastest ? fastestInstructions() : InstructionSet::Plain) {
    rebuildEngine();
}

void WorldState::rebuildEngine() {
    if (data.def.engine == Engine::Wide) {
        data.contacts.requeueUnannounced();
        engine = makeWideEngine(data.engine, data.bodies, data.joints, threads, instructions);
        return;
    }
#ifdef FROTH_NO_BOX2D
    fail("WorldDef.engine is Engine::Box2D, but this Froth was built without Box2D: use Engine::Wide");
#else
    data.contacts.forgetTouches();
    engine = makeBox2dEngine(data.bodies, data.joints);
    collectTouches();
#endif
}

void WorldState::collectTouches() {
    for (const Touch& touch : engine->touches()) data.contacts.record(touch, blows.note(touch));
    engine->clearTouches();
}

void WorldState::reportFailed(const IForceGenerator& generator) {
    report(StepError(join("force generator '", generator.name(), "' failed: ", currentExceptionText()),
                     {generator.name()}));
}

}  // namespace froth::detail
