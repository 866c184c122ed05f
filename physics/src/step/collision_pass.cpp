#include "base/allowed.hpp"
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

CollisionTask taskFor(WorldState& state, Slot slot, const Moment& now) {
    return {state.data.particles.sets[slot],
            state.nextParticles[slot].motion,
            state.data.bodies,
            *state.engine,
            now,
            state.threads,
            state.instructions,
            state.liquidSolver && state.data.particles.sets[slot].def.liquid
                ? state.liquidSolver->cellsOf(state.data.particles.sets[slot])
                : std::span<const std::uint32_t>{}};
}

}  // namespace

void solveGrains(WorldState& state, const Moment& now) {
    // Before the first step, an engine knows of contacts only if it was restored, which must make no difference.
    const bool followLoads = state.data.clock.steps > 0;
    forEachColliding(state.data.particles, [&](Slot slot) {
        state.collider.solveGrains(taskFor(state, slot, now), Bodies::AboutToMove, followLoads);
    });
}

void collideParticles(WorldState& state, const Moment& now) {
    bool first = true;
    forEachColliding(state.data.particles, [&](Slot slot) {
        if (std::exchange(first, false)) state.collider.noteMoves(state.data.bodies);
        for (const Obstacle& body : state.collider.castParticles(taskFor(state, slot, now), Bodies::Moved)) {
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
    state.collider.solveGrains(taskFor(state, slot, now), Bodies::Frozen, false);
    state.collider.castParticles(taskFor(state, slot, now), Bodies::Frozen);
}

}  // namespace froth::detail
