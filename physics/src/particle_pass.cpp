#include "field_pass.hpp"
#include "integrators.hpp"
#include "particle_motion.hpp"
#include "step_stages.hpp"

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
    FirstFailure failure;
    state.stage = Stage::Fields;
    state.threads.forRanges(set.blockCount(), blocksPerTask, [&](std::size_t first, std::size_t last) {
        BlockForces forces;
        clear(forces, std::min(blockSize, set.size));
        for (std::size_t turn = first; turn < last; ++turn) {
            const std::size_t block = blockAt(turn);
            const Batch batch = batchOf(state, slot, block, now);
            if (turn + 1 < last) forces.nextBlock.aimAt(set.motion[blockAt(turn + 1)]);
            if (auto text = runFields(state, batch, nullptr, forces)) failure.offer(block, std::move(*text));
            integrate(batch.lanes, forces, set.motion[block], state.instructions);
            if (noteSpin(set.notes[block], forces)) {
                integrateSpin(batch.lanes, forces.lanes, set.traits[block].angle, set.traits[block].spin,
                              state.instructions);
            }
        }
    });
    state.stage = Stage::Open;
    if (failure.message) state.report(*failure.message);
}

/// For a set with generators that take one element at a time, or another integrator: on this thread. They can look at
/// any particle, so the new state is kept aside until all of them have run.
void moveByElements(WorldState& state, Slot slot, const Moment& now, NextParticles& next) {
    ParticleSet& set = state.data.particles.sets[slot];
    next.motion.reserve(set.motion.capacity());
    next.motion.resize(set.motion.size());
    next.turns.clear();
    Detours detours;
    BlockForces forces;
    clear(forces, std::min(blockSize, set.size));
    for (std::size_t block = 0; block < set.blockCount(); ++block) {
        const Batch batch = batchOf(state, slot, block, now);
        const MotionLanes* following = &set.motion[std::min(block + 1, set.blockCount() - 1)];
        evaluate(state, batch, set.def.integrator, {following, &next.motion[block]}, forces, detours);
        integrate(batch.lanes, forces, next.motion[block], state.instructions);
        for (std::size_t i = 0; set.def.integrator != Integrator::SemiImplicit && i < batch.lanes.count; ++i) {
            next.motion[block].x[i] += detours[i].x;
            next.motion[block].y[i] += detours[i].y;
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
    std::swap(set.motion, next.motion);
    for (const NextParticles::Turns& turns : next.turns) {
        set.traits[turns.block].angle = turns.angle;
        set.traits[turns.block].spin = turns.spin;
    }
}

}  // namespace

void moveParticles(WorldState& state, const Moment& now) {
    ParticleTable& table = state.data.particles;
    const auto byElement = [&](Slot slot) {
        return table.sets[slot].def.integrator != Integrator::SemiImplicit ||
               ElementPass::isNeeded(state.data.generators, table.sets[slot].generators);
    };
    state.nextParticles.resize(table.slots.size());
    table.slots.forEach([&](Slot slot) {
        if (byElement(slot)) moveByElements(state, slot, now, state.nextParticles[slot]);
    });
    table.slots.forEach([&](Slot slot) {
        if (byElement(slot)) return adopt(table.sets[slot], state.nextParticles[slot]);
        state.nextParticles[slot] = {};
        moveByFields(state, slot, now);
    });
}

void ageParticles(WorldState& state) {
    const Moment now = state.data.now();
    state.data.particles.slots.forEach([&](Slot slot) {
        ParticleSet& set = state.data.particles.sets[slot];
        if (!std::ranges::any_of(set.notes, &ParticleSet::BlockNotes::mortal)) return;
        state.threads.forRanges(set.blockCount(), 4 * blocksPerTask, [&](std::size_t first, std::size_t last) {
            for (std::size_t block = first; block < last; ++block) {
                if (set.notes[block].mortal)
                    set.notes[block].hasDead = anyExpired(set.lanes(block, now), state.instructions);
            }
        });
        set.removeDead(now);
    });
}

}  // namespace froth::detail
