#include "generators/integrators.hpp"

#include "generators/field_pass.hpp"

namespace froth::detail {

void sumGenerators(WorldState& state, const Batch& batch, PrefetchBlocks upcoming, BlockForces& forces) {
    const bool byElement = ElementPass::isNeeded(state.data.generators, *batch.generators);
    BlockForces given;
    if (byElement) ElementPass::run(state, batch, given, upcoming);
    const WorldData& data = state.data;
    const CallerScope scope(state, Caller::Field);
    if (const auto fault = runFields(data.generators, batch, byElement ? &given : nullptr, forces, state.instructions))
        state.report(batch.errorFor(*fault, data.bodies, data.particles));
    if (state.ledger)
        recordFields(*state.ledger, data.generators, batch, byElement ? &given : nullptr, forces, state.instructions);
}

namespace {

/// Only positions and velocities are tried. Angles step semi-implicitly, under the mean torque.
void rungeKutta(WorldState& state, const Batch& batch, PrefetchBlocks upcoming, BlockForces& forces,
                PositionCorrections& corrections) {
    constexpr std::array<float, 4> weights{1.0f / 6, 1.0f / 3, 1.0f / 3, 1.0f / 6};
    constexpr std::array<float, 4> nextReach{0.5f, 0.5f, 1, 0};
    const std::size_t count = batch.lanes.count;
    const float h = batch.lanes.moment.substepLength;
    const MotionLanes& start = *batch.lanes.motion;
    MotionLanes tried;
    copyBlock(start, tried, count);
    Batch probe = batch;
    probe.lanes.motion = &tried;
    clear(forces, count);
    std::fill_n(corrections.begin(), count, Vec2{});

    for (std::size_t stage = 0; stage < weights.size(); ++stage) {
        BlockForces found;
        found.others = forces.others;
        clear(found, count);
        probe.trial = {weights[stage], stage == 0};
        sumGenerators(state, probe, upcoming, found);
        const float weight = weights[stage];
        const float ahead = nextReach[stage] * h;
        // The true step moves by h v + h^2 (a0 + a1 + a2) / 6, and the semi-implicit one by h v + h^2 times the mean.
        const float excess = h * h * ((stage < 3 ? 1.0f / 6 : 0) - weight);
        for (std::size_t i = 0; i < count; ++i) {
            const Wrench wrench = found.lanes.at(i);
            const Vec2 acceleration = wrench.force / start.mass[i];
            forces.lanes.add(i, {wrench.force * weight, wrench.torque * weight});
            corrections[i] += acceleration * excess;
            tried.x[i] = start.x[i] + ahead * tried.vx[i];
            tried.y[i] = start.y[i] + ahead * tried.vy[i];
            tried.vx[i] = start.vx[i] + ahead * acceleration.x;
            tried.vy[i] = start.vy[i] + ahead * acceleration.y;
        }
        forces.hasTorque = forces.hasTorque || found.hasTorque;
        probe.lanes.moment.time = batch.lanes.moment.time + ahead;
        probe.lanes.moment.intoStep = batch.lanes.moment.intoStep + ahead;
    }
}

}  // namespace

void evaluate(WorldState& state, const Batch& batch, Integrator integrator, PrefetchBlocks upcoming,
              BlockForces& forces, PositionCorrections& corrections) {
    if (integrator == Integrator::RK4) return rungeKutta(state, batch, upcoming, forces, corrections);
    sumGenerators(state, batch, upcoming, forces);
    if (integrator != Integrator::Euler) return;
    const float h = batch.lanes.moment.substepLength;
    for (std::size_t i = 0; i < batch.lanes.count; ++i)
        corrections[i] = forces.lanes.at(i).force * (-h * h / batch.lanes.motion->mass[i]);
}

}  // namespace froth::detail
