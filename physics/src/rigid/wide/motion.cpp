#include "rigid/wide/motion.hpp"

#include "rigid/wide/broad_phase.hpp"
#include "rigid/wide/continuous.hpp"
#include "rigid/wide/softness.hpp"
#include "tables/motion_limits.hpp"

namespace froth::detail::wide {
namespace {

constexpr std::size_t leastGrain = 128;

}  // namespace

void place(State& state, const BodyTable& table, Slot body) {
    const Motion& motion = table.states[body].motion;
    state.paths[body] = {Transform::at(motion.center, motion.angle)};
    state.inverseMasses[body].angle = motion.angle;
}

void loadBodies(Context& context) {
    State& state = context.state;
    const float seconds = state.seconds;
    for (auto* vectors : {&context.velocities, &context.substepGains, &context.moves})
        vectors->resize(state.bodies.size());
    context.risks.resize(state.bodies.size());
    context.forEach(state.ground(), leastGrain, [&](Slot slot) {
        const BodyState& body = context.table.states[slot];
        const SolverBody& solverBody = state.bodies[slot];
        InverseMass& inverseMass = state.inverseMasses[slot];
        const SpatialVector gain{body.load.force * (inverseMass.linear * seconds),
                                 body.load.torque * inverseMass.angular * seconds};
        const bool free = solverBody.constraintCount == 0;
        const SpatialVector steady = state.steadyLoads[slot].follow(gain, free, seconds);
        context.velocities[slot] = {body.motion.velocity + (gain.linear - steady.linear),
                                    body.motion.spin + (gain.angular - steady.angular)};
        context.substepGains[slot] = {steady.linear / substepCount, steady.angular / substepCount};
        inverseMass.weight = length(context.substepGains[slot].linear);
        context.moves[slot] = {};
        if (!solverBody.awake) return;

        // A body with constraints is most likely held against its load, but may not be.
        Path& path = state.paths[slot];
        path.travel = (body.motion.velocity + (free ? gain.linear : Vec2{})) * seconds;
        path.spin = (body.motion.spin + (free ? gain.angular : 0)) * seconds;
        path.leeway = free ? 0
                           : length(gain.linear) * seconds +
                                 std::min((std::fabs(gain.angular) * solverBody.swing + solverBody.driven) * seconds,
                                          2 * body.inertia.reach);
        coverPath(context, slot);
    });
    moveBoxes(context);
}

void moveBodies(Context& context) {
    State& state = context.state;
    context.forEach(context.awake.size(), leastGrain, [&](Index i) {
        const Slot slot = context.awake[i];
        BodyState& body = context.table.states[slot];
        SolverBody& solverBody = state.bodies[slot];
        Path& path = state.paths[slot];
        const Vec2 expected = path.travel;
        if (solverBody.constraintCount == 0 || !solverBody.dynamic) {
            body.motion = body.coasted(state.seconds);
            path.travel = body.motion.velocity * state.seconds;
            path.spin = body.motion.spin * state.seconds;
        } else {
            // Adding 0 gives every zero one sign, whatever work its bundles skipped.
            const SpatialVector& velocity = context.velocities[slot];
            path.travel = context.moves[slot].linear + Vec2{};
            path.spin = context.moves[slot].angular + 0.0f;
            body.motion = {body.motion.center + path.travel, body.motion.angle + path.spin, velocity.linear + Vec2{},
                           velocity.angular + 0.0f};
        }
        if (!withinLimits(body.motion)) path = {path.start};  // geometry could not be trusted with it
        context.risks[slot] = riskOf(state, slot, expected);
        solverBody.pressed = solverBody.struck = solverBody.bounced = false;
    });
}

void finishPaths(Context& context) {
    State& state = context.state;
    context.forEach(context.awake.size(), leastGrain, [&](Index i) {
        const Slot slot = context.awake[i];
        const Motion& motion = context.table.states[slot].motion;
        if (!withinLimits(motion)) return;
        Path& path = state.paths[slot];
        path.start = Transform::at(motion.center, motion.angle);
        state.inverseMasses[slot].angle = motion.angle;
        coverStart(context, slot);  // for queries
    });
    moveBoxes(context);
}

}  // namespace froth::detail::wide
