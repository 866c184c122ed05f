#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "particles/particle_motion.hpp"
#include "particles/set_updates.hpp"
#include "step/stages.hpp"

#include <mutex>

namespace froth::detail {
namespace {

Batch batchOf(const ParticleTable& table, Slot slot, std::size_t block, const Moment& now) {
    const ParticleSet& set = table.sets[slot];
    return {.lanes = set.lanes(block, now),
            .generators = &set.generators,
            .set = &set,
            .setId = table.slots.idAt(slot),
            .spinning = set.notes[block].spinning,
            .firstParticle = block * blockSize};
}

/// The failure of the lowest block, whichever thread finds it first.
struct FirstFailure {
    void offer(std::size_t block, const StepError& error) {
        const std::scoped_lock lock(mutex);
        if (first && lowest < block) return;
        lowest = block;
        first = error;
    }

    std::mutex mutex;
    std::size_t lowest = 0;
    std::optional<StepError> first;
};

/// Notes whether the block spins from now on, and returns that.
bool noteSpin(ParticleSet::BlockNotes& notes, BlockForces& forces) {
    if (std::exchange(forces.hasTorque, false)) notes.spinning = true;
    return notes.spinning;
}

/// For a set that has only fields: in place, on all threads.
void moveByFields(WorldState& state, Slot slot, const Moment& now) {
    ParticleSet& set = state.data.particles.sets[slot];
    // The order cannot change the result, so start at the end that was touched last and is still in the cache.
    const auto blockAt = [&](std::size_t turn) { return now.step % 2 == 1 ? set.blockCount() - 1 - turn : turn; };
    if (!set.def.collide) state.nextParticles[slot] = {};
    BlockList<MotionLanes>& before = state.nextParticles[slot].motion;
    if (set.def.collide) before.fit(set.size);
    FirstFailure failure;
    const CallerScope scope(state, Caller::Field);
    state.threads.forRanges(set.blockCount(), blocksPerTask, [&](std::size_t first, std::size_t last) {
        BlockForces forces;
        clear(forces, std::min(blockSize, set.size));
        for (std::size_t turn = first; turn < last; ++turn) {
            const std::size_t block = blockAt(turn);
            const Batch batch = batchOf(state.data.particles, slot, block, now);
            if (turn + 1 < last) forces.nextBlock.aimAt(set.motion[blockAt(turn + 1)]);
            if (const auto fault = runFields(state.data.generators, batch, nullptr, forces, state.instructions))
                failure.offer(block, batch.errorFor(*fault, state.data.bodies, state.data.particles));
            if (set.def.collide) copyBlock(set.motion[block], before[block], batch.lanes.count);
            integrate(batch.lanes, forces, set.motion[block], set.notes[block].hasDelayed, state.instructions);
            if (noteSpin(set.notes[block], forces)) {
                integrateSpin(batch.lanes, forces.lanes, set.traits[block].angle, set.traits[block].spin,
                              state.instructions);
            }
        }
    });
    if (failure.first) state.report(*failure.first);
}

/// For a set with generators that take one element at a time, or another integrator: on this thread. They can look at
/// any particle, so the new state is kept aside until all of them have run.
void moveByElements(WorldState& state, Slot slot, const Moment& now, NextParticles& next) {
    ParticleSet& set = state.data.particles.sets[slot];
    next.motion.fit(set.size);
    next.turns.clear();
    PositionCorrections corrections;
    BlockForces forces;
    clear(forces, std::min(blockSize, set.size));
    for (std::size_t block = 0; block < set.blockCount(); ++block) {
        const Batch batch = batchOf(state.data.particles, slot, block, now);
        const MotionLanes* following = &set.motion[std::min(block + 1, set.blockCount() - 1)];
        evaluate(state, batch, set.def.integrator, {following, &next.motion[block]}, forces, corrections);
        integrate(batch.lanes, forces, next.motion[block], set.notes[block].hasDelayed, state.instructions);
        for (std::size_t i = 0; set.def.integrator != Integrator::SemiImplicit && i < batch.lanes.count; ++i) {
            const float lived = secondsLived(batch.lanes, i) / now.substepLength;
            next.motion[block].x[i] += corrections[i].x * lived * lived;
            next.motion[block].y[i] += corrections[i].y * lived * lived;
        }
        std::copy_n(set.motion[block].mass.begin(), batch.lanes.count, next.motion[block].mass.begin());
        if (noteSpin(set.notes[block], forces)) {
            NextParticles::Turns& turns = next.turns.emplace_back();
            turns.block = block;
            integrateSpin(batch.lanes, forces.lanes, turns.angle, turns.spin, state.instructions);
        }
    }
}

void adopt(ParticleSet& set, NextParticles& next) {
    set.motion.swap(next.motion);
    for (const NextParticles::Turns& turns : next.turns) {
        const std::size_t count = set.lanes(turns.block, {}).count;
        std::copy_n(turns.angle.begin(), count, set.traits[turns.block].angle.begin());
        std::copy_n(turns.spin.begin(), count, set.traits[turns.block].spin.begin());
    }
}

}  // namespace

void beginParticleStep(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) { beginStep(table.sets[slot], now); });
}

void moveParticles(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    const auto byElement = [&](Slot slot) {
        return table.sets[slot].def.integrator != Integrator::SemiImplicit ||
               ElementPass::isNeeded(state.data.generators, table.sets[slot].generators);
    };
    state.nextParticles.resize(table.slots.size());
    table.slots.forEach([&](Slot slot) {
        if (!table.sets[slot].paused && byElement(slot)) moveByElements(state, slot, now, state.nextParticles[slot]);
    });
    table.slots.forEach([&](Slot slot) {
        if (table.sets[slot].paused) return;
        if (byElement(slot)) return adopt(table.sets[slot], state.nextParticles[slot]);
        moveByFields(state, slot, now);
    });
}

void applyDeferredForces(WorldState& state, const Moment& now) {
    for (const DeferredForce& deferred : state.deferredForces) {
        ParticleSet& set = state.data.particles.sets[deferred.set];
        const float mass = set.motion[deferred.index / blockSize].mass[deferred.index % blockSize];
        set.nudge(deferred.index, deferred.force * (now.substepLength / mass), now.substepLength);
    }
    state.deferredForces.clear();
}

void capParticleSpeeds(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) { capSpeeds(table.sets[slot], now, state.threads, state.instructions); });
}

void ageParticles(WorldState& state, const Moment& now) {
    state.data.particles.slots.forEach([&](Slot slot) {
        ParticleSet& set = state.data.particles.sets[slot];
        if (set.paused) --set.stepsAhead;
        if (!set.paused) age(set, now, state.threads, state.instructions);
    });
}

void stepParticlesAlone(WorldState& state, Slot slot) {
    ParticleSet& set = state.data.particles.sets[slot];
    state.nextParticles.resize(state.data.particles.slots.size());
    beginStep(set, state.data.now());
    for (int substep = 0; substep < state.data.def.substeps; ++substep) {
        Moment now = state.data.now(substep);
        // Fields that change with time must see it pass.
        now.time += static_cast<float>(std::max(static_cast<std::int32_t>(set.stepsAhead), 0)) * now.stepLength;
        moveByFields(state, slot, now);
        solveLiquidAlone(state, slot, now);
        capSpeeds(set, now, state.threads, state.instructions);
        collideAlone(state, slot, now);
    }
    ++set.stepsAhead;
    age(set, state.data.now(), state.threads, state.instructions);
}

}  // namespace froth::detail
