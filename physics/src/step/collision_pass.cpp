#include "base/allowed.hpp"
#include "base/prefetch.hpp"
#include "liquid/liquid_solver.hpp"
#include "step/runaway.hpp"
#include "step/stages.hpp"
#include "world/body_edits.hpp"

namespace froth::detail {
namespace {

using Bodies = ParticleCollider::Bodies;

template <class Visit>
void forEachColliding(ParticleTable& table, const Visit& visit) {
    table.slots.forEach([&](Slot slot) {
        if (table.sets[slot].collides()) visit(slot);
    });
}

MovedSet movedSet(WorldState& state, Slot slot) {
    return {&state.data.particles.sets[slot], &state.nextParticles[slot].motion};
}

CollisionTask taskFor(WorldState& state, std::span<const MovedSet> sets, const Moment& now) {
    return {sets, state.data.bodies, *state.engine, now, state.threads, state.instructions};
}

std::span<const Obstacle> castSet(WorldState& state, Slot slot, Bodies bodies, const Moment& now) {
    const MovedSet moved = movedSet(state, slot);
    const CollisionTask task = taskFor(state, {&moved, 1}, now);
    if (!moved.set->def.liquid) return state.collider.castParticles(task, bodies, {});
    const auto obstacles = state.collider.castParticles(task, bodies, state.liquidSolver->cellsOf(*moved.set));
    if (moved.set->def.recordEvents) state.collider.findEntries(task);
    return obstacles;
}

/// A thousand small sets do not fit in the cache, and each is done too soon for the processor to fetch ahead.
void prefetchSet(WorldState& state, Slot slot) {
    if (slot >= state.data.particles.sets.size()) return;
    const auto [set, before] = movedSet(state, slot);
    if (set->size == 0 || !set->collides() || before->bytes() == 0) return;
    const MotionLanes& from = (*before)[0];
    const MotionLanes& to = std::as_const(set->motion)[0];
    for (const Lane<float>* lane : {&from.x, &from.y, &to.x, &to.y, &std::as_const(set->traits)[0].radius}) {
        prefetch(lane->data());
        prefetch(lane->data() + 16);
    }
}

/// The grains of sets that agree in this meet each other.
auto kinOf(const MovedSet& moved) {
    const ParticlesDef& def = moved.set->def;
    return std::tuple(def.category, def.collision.mask, def.collision.pushBodies);
}

}  // namespace

void solveGrains(WorldState& state, const Moment& now) {
    // Before the first step, an engine knows of contacts only if it was restored, which must make no difference.
    const bool followLoads = state.data.clock.steps > 0;
    std::vector<MovedSet>& sets = state.grainSets;
    sets.clear();
    forEachColliding(state.data.particles, [&](Slot slot) {
        const MovedSet moved = movedSet(state, slot);
        if (moved.set->def.collision.eachOther)
            sets.insert(std::ranges::upper_bound(sets, kinOf(moved), {}, kinOf), moved);
    });
    for (auto first = sets.begin(), last = first; first != sets.end(); first = last) {
        last = std::ranges::upper_bound(sets, kinOf(*first), {}, kinOf);
        state.collider.solveGrains(taskFor(state, {first, last}, now), Bodies::AboutToMove, followLoads);
    }
}

void collideParticles(WorldState& state, const Moment& now) {
    bool first = true;
    forEachColliding(state.data.particles, [&](Slot slot) {
        if (std::exchange(first, false)) state.collider.noteMoves(state.data.bodies);
        prefetchSet(state, slot + 1);
        for (const Obstacle& body : castSet(state, slot, Bodies::Moved, now)) {
            if (body.inverseMass == 0) continue;
            if (allowed::speed(body.velocity) && allowed::spin.holds(body.spin)) {
                setBodyVelocity(state, body.slot, body.velocity, body.spin);
            } else {
                takeOut(state, body.slot, {.center = body.center, .velocity = body.velocity, .spin = body.spin});
            }
        }
    });
}

void collideAlone(WorldState& state, Slot slot, const Moment& now) {
    if (!state.data.particles.sets[slot].collides()) return;
    const MovedSet moved = movedSet(state, slot);
    if (moved.set->def.collision.eachOther)
        state.collider.solveGrains(taskFor(state, {&moved, 1}, now), Bodies::Frozen, false);
    castSet(state, slot, Bodies::Frozen, now);
}

}  // namespace froth::detail
