#include "step/runaway.hpp"

#include "base/allowed.hpp"
#include "generators/field_pass.hpp"
#include "generators/lone_element.hpp"

namespace froth::detail {
namespace {

std::string limitPassedBy(const Motion& motion) {
    if (!allowed::speed(motion.velocity)) return join("speed limit of ", limits::maxSpeed, " m/s");
    if (!allowed::spin.holds(motion.spin)) return join("spin limit of ", limits::maxSpin, " rad/s");
    if (!allowed::angle.holds(motion.angle)) return join("angle limit of ", limits::maxAngle, " rad");
    return join("position limit of ", limits::maxPosition, " m");
}

/// The generator that feeds the motion the most power. Only fields can be asked again without harm, so the rest of the
/// load is put down to the body's other generators together.
std::string driverOf(WorldState& state, Slot slot, const Motion& beyond) {
    const BodyState& body = state.data.bodies.states[slot];
    if (!body.takesForces()) return {};
    const auto powerOf = [&](const Wrench& wrench) {
        return static_cast<double>(dot(wrench.force, beyond.velocity) + wrench.torque * beyond.spin);
    };
    LoneElement lone(state.data.bodies, state.data.particles, {.body = state.data.bodies.slots.idAt(slot)},
                     state.data.now());
    double rest = powerOf(body.load) - powerOf(body.oneStepLoad);
    double most = 0;
    std::string driver;
    std::string others;
    const CallerScope scope(state, Caller::Field);
    for (const Attachment attachment : body.generators) {
        const GeneratorTable::Entry& entry = state.data.generators[attachment.generator];
        if (!entry.ready) continue;
        if (entry.kind != GeneratorKind::Field) {
            others += (others.empty() ? "" : " or ") + entry.stored.object->name();
            continue;
        }
        const Attachments alone{attachment};
        lone.batch.generators = &alone;
        BlockForces forces;
        clear(forces, 1);
        runFields(state.data.generators, lone.batch, nullptr, forces, state.instructions);
        const double power = powerOf(forces.lanes.at(0));
        rest -= power;
        if (power <= most) continue;
        most = power;
        driver = entry.stored.object->name();
    }
    return rest > most && !others.empty() ? others : driver;
}

}  // namespace

void takeOut(WorldState& state, Slot slot, const Motion& beyond) {
    BodyState& body = state.data.bodies.edit(slot);
    if (!state.firstError) {
        const std::string driver = driverOf(state, slot, beyond);
        state.report(StepError(join(state.data.bodies.describe(slot), " at ", body.previous.position, " passed the ",
                                    limitPassedBy(beyond), driver.empty() ? "" : join(", driven by '", driver, "'"),
                                    ", and is no longer simulated"),
                               {driver, state.data.bodies.slots.idAt(slot), body.previous.position}));
    }
    state.engine->remove(slot);
    state.data.bodies.noteLook(slot);
    body.motion = {body.previous.position, body.previous.angle};
}

}  // namespace froth::detail
