#include "generators/field_pass.hpp"
#include "generators/integrators.hpp"
#include "particles/particle_motion.hpp"
#include "step/stages.hpp"

#include <mutex>

namespace froth::detail {
namespace {

constexpr std::size_t blocksPerTask = 24;

Batch batchOf(const WorldState& state, Slot slot, std::size_t block, const Moment& now) {
    const ParticleSet& set = state.data.particles.sets[slot];
    return {.lanes = set.lanes(block, now),
            .generators = &set.generators,
            .set = slot,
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
    if (set.def.collide) before.resize(set.motion.size());
    FirstFailure failure;
    state.stage = Stage::Fields;
    state.threads.forRanges(set.blockCount(), blocksPerTask, [&](std::size_t first, std::size_t last) {
        BlockForces forces;
        clear(forces, std::min(blockSize, set.size));
        for (std::size_t turn = first; turn < last; ++turn) {
            const std::size_t block = blockAt(turn);
            const Batch batch = batchOf(state, slot, block, now);
            if (turn + 1 < last) forces.nextBlock.aimAt(set.motion[blockAt(turn + 1)]);
            if (const auto error = runFields(state, batch, nullptr, forces)) failure.offer(block, *error);
            if (set.def.collide) before[block] = set.motion[block];
            integrate(batch.lanes, forces, set.motion[block], set.notes[block].hasDelayed, state.instructions);
            if (noteSpin(set.notes[block], forces)) {
                integrateSpin(batch.lanes, forces.lanes, set.traits[block].angle, set.traits[block].spin,
                              state.instructions);
            }
        }
    });
    state.stage = Stage::Open;
    if (failure.first) state.report(*failure.first);
}

/// For a set with generators that take one element at a time, or another integrator: on this thread. They can look at
/// any particle, so the new state is kept aside until all of them have run.
void moveByElements(WorldState& state, Slot slot, const Moment& now, NextParticles& next) {
    ParticleSet& set = state.data.particles.sets[slot];
    next.motion.resize(set.motion.size());
    next.turns.clear();
    Detours detours;
    BlockForces forces;
    clear(forces, std::min(blockSize, set.size));
    for (std::size_t block = 0; block < set.blockCount(); ++block) {
        const Batch batch = batchOf(state, slot, block, now);
        const MotionLanes* following = &set.motion[std::min(block + 1, set.blockCount() - 1)];
        evaluate(state, batch, set.def.integrator, {following, &next.motion[block]}, forces, detours);
        integrate(batch.lanes, forces, next.motion[block], set.notes[block].hasDelayed, state.instructions);
        for (std::size_t i = 0; set.def.integrator != Integrator::SemiImplicit && i < batch.lanes.count; ++i) {
            const float lived = secondsLived(batch.lanes, i) / now.substepLength;
            next.motion[block].x[i] += detours[i].x * lived * lived;
            next.motion[block].y[i] += detours[i].y * lived * lived;
        }
        next.motion[block].mass = set.motion[block].mass;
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
        set.traits[turns.block].angle = turns.angle;
        set.traits[turns.block].spin = turns.spin;
    }
}

void beginStep(ParticleSet& set, const Moment& now) {
    if (!set.paused) {
        set.deaths.clear();
        set.hits.clear();
    }
    set.carried = std::exchange(set.carrying, {});
    set.removeDead(now);
}

void slow(WorldState& state, ParticleSet& set, const Moment& now) {
    if (set.def.maxSpeed == forever || set.paused) return;
    state.threads.forRanges(set.blockCount(), blocksPerTask, [&](std::size_t first, std::size_t last) {
        for (std::size_t block = first; block < last; ++block)
            capSpeed(set.lanes(block, now), set.motion[block], set.def.maxSpeed, state.instructions);
    });
}

void age(WorldState& state, ParticleSet& set) {
    const Moment now = state.data.now();
    const std::span notes(set.notes.data(), set.blockCount());
    std::size_t due = 0;
    for (ParticleSet::BlockNotes& block : notes) {
        block.hasDelayed = false;
        due += --block.stepsToDeath <= 0 ? 1 : 0;
    }
    const std::size_t grain = due > 8 * blocksPerTask ? 4 * blocksPerTask : notes.size();
    state.threads.forRanges(due > 0 ? notes.size() : 0, std::max<std::size_t>(grain, 1),
                            [&](std::size_t first, std::size_t last) {
                                for (std::size_t block = first; block < last; ++block) {
                                    if (notes[block].stepsToDeath <= 0)
                                        noteDeaths(set.lanes(block, now), notes[block], state.instructions);
                                }
                            });
    set.removeDead(now);
}

}  // namespace

void beginParticleStep(WorldState& state) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) { beginStep(table.sets[slot], state.data.now()); });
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

void slowParticles(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    table.slots.forEach([&](Slot slot) { slow(state, table.sets[slot], now); });
}

void ageParticles(WorldState& state) {
    state.data.particles.slots.forEach([&](Slot slot) {
        ParticleSet& set = state.data.particles.sets[slot];
        if (set.paused) --set.stepsAhead;
        if (!set.paused) age(state, set);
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
        slow(state, set, now);
        state.collisions.alone(state, slot, now);
    }
    ++set.stepsAhead;
    age(state, set);
}

}  // namespace froth::detail
