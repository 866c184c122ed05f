#include "field_pass.hpp"
#include "step_stages.hpp"

#include <mutex>

namespace froth::detail {
namespace {

constexpr std::size_t blocksPerTask = 32;

/// Friction would otherwise decay speeds into subnormal numbers, which many processors handle slowly.
float withoutDust(float speed) { return select(std::fabs(speed) < 1e-18f, 0, speed); }

/// Semi-implicit Euler, in Box2D's order of operations, so that a particle and a free body keep the same path.
/// It leaves the forces zero for the next block.
void integrate(MotionLanes& motion, ForceLanes& forces, std::size_t count, float seconds, InstructionSet instructions) {
    runKernel(instructions, [&motion, &forces, count, seconds] {
        MotionLanes& m = motion;
        ForceLanes& f = forces;
        const float h = seconds;
        forEachLane(count, [&](std::size_t i) {
            const float gain = h * (1 / m.mass[i]);
            const float vx = withoutDust(m.vx[i] + gain * f.x[i]);
            const float vy = withoutDust(m.vy[i] + gain * f.y[i]);
            m.x[i] += h * vx;
            m.y[i] += h * vy;
            m.vx[i] = vx;
            m.vy[i] = vy;
            f.x[i] = 0;
            f.y[i] = 0;
        });
    });
}

void integrateSpin(const Lanes& lanes, TraitLanes& traits, ForceLanes& forces, InstructionSet instructions) {
    runKernel(instructions, [&] {
        const Lanes local = lanes;
        TraitLanes& t = traits;
        ForceLanes& f = forces;
        const float h = local.moment.substepLength;
        forEachLane(local.count, [&](std::size_t i) {
            const float inertia = local.inertia(i);
            t.spin[i] = withoutDust(t.spin[i] + select(inertia > 1e-20f, h * (1 / inertia) * f.torque[i], 0));
            t.angle[i] += h * t.spin[i];
            f.torque[i] = 0;
        });
    });
}

bool anyExpired(const TraitLanes& traits, std::size_t count, const Moment& when, InstructionSet instructions) {
    return runKernel(instructions, [&traits, count, when] {
        int expired = 0;
        forEachLane(count, [&](std::size_t i) { expired |= static_cast<int>(hasExpired(traits, i, when)); });
        return expired != 0;
    });
}

Batch batchOf(const WorldState& state, Slot slot, std::size_t block, const Moment& now) {
    const ParticleSet& set = state.data.particles.sets[slot];
    return {.lanes = set.lanes(block, now), .generators = &set.generators, .set = slot, .spinning = set.notes[block].spinning};
}

/// The failure of the lowest block, whichever thread finds it first.
struct FirstFailure {
    void offer(std::size_t block, std::string text) {
        const std::scoped_lock lock(mutex);
        if (message && lowest < block) return;
        lowest = block;
        message = std::move(text);
    }

    std::mutex mutex;
    std::size_t lowest = 0;
    std::optional<std::string> message;
};

void moveSet(WorldState& state, Slot slot, const ForceLanes* elementForces, const Moment& now, bool lastSubstep) {
    ParticleSet& set = state.data.particles.sets[slot];
    const Moment endOfStep{.step = now.step + 1, .stepLength = now.stepLength};
    FirstFailure failure;
    state.stage = Stage::Fields;
    state.threads.forRanges(set.blockCount(), blocksPerTask, [&](std::size_t first, std::size_t last) {
        BlockForces forces;
        clear(forces, std::min(blockSize, set.size));
        for (std::size_t block = first; block < last; ++block) {
            const Batch batch = batchOf(state, slot, block, now);
            if (auto text = runFields(state, batch, elementForces != nullptr ? &elementForces[block] : nullptr, forces)) {
                failure.offer(block, std::move(*text));
            }
            integrate(set.motion[block], forces.lanes, batch.lanes.count, now.substepLength, state.instructions);

            ParticleSet::BlockNotes& notes = set.notes[block];
            if (std::exchange(forces.hasTorque, false)) notes.spinning = true;
            if (notes.spinning) integrateSpin(batch.lanes, set.traits[block], forces.lanes, state.instructions);
            if (lastSubstep && notes.mortal) notes.hasDead = anyExpired(set.traits[block], batch.lanes.count, endOfStep, state.instructions);
        }
    });
    state.stage = Stage::Open;
    if (failure.message) state.report(*failure.message);
}

}  // namespace

void moveParticles(WorldState& state, const Moment& now, bool lastSubstep) {
    const ParticleTable& table = state.data.particles;
    const auto byElement = [&](Slot slot) { return ElementPass::isNeeded(state.data.generators, table.sets[slot].generators); };

    // Such generators can look at any particle, so they all run before one has moved.
    std::size_t blocks = 0;
    table.slots.forEach([&](Slot slot) {
        if (!byElement(slot)) return;
        const std::size_t count = table.sets[slot].blockCount();
        if (state.elementForces.size() < blocks + count) state.elementForces.resize(blocks + count);
        for (std::size_t block = 0; block < count; ++block) {
            ElementPass::run(state, batchOf(state, slot, block, now), state.elementForces[blocks++]);
        }
    });

    blocks = 0;
    table.slots.forEach([&](Slot slot) {
        moveSet(state, slot, byElement(slot) ? state.elementForces.data() + blocks : nullptr, now, lastSubstep);
        if (byElement(slot)) blocks += table.sets[slot].blockCount();
    });
}

}  // namespace froth::detail
