#include "rigid/wide/motion.hpp"

#include "rigid/wide/broad_phase.hpp"
#include "rigid/wide/continuous.hpp"
#include "rigid/wide/softness.hpp"
#include "tables/motion_limits.hpp"

namespace froth::detail::wide {
namespace {

constexpr std::size_t leastGrain = 128;
constexpr float calmSpeed = 0.05f;  // m/s, above which a body's contacts take on no more preload

SpatialVector gainOf(const BodyState& body, const InverseMass& inverseMass, float seconds) {
    return {body.load.force * (inverseMass.linear * seconds), body.load.torque * inverseMass.angular * seconds};
}

}  // namespace

void loadBody(Context& context, BodyIndex row) {
    State& state = context.state;
    const BodyState& body = context.tableRowOf(row);
    InverseMass& inverseMass = state.inverseMasses[row];
    const SpatialVector gain = gainOf(body, inverseMass, state.seconds);
    const SpatialVector steady =
        state.steadyLoads[row].follow(gain, state.bodies[row].constraintCount == 0, state.seconds);
    context.velocities[row] = {body.motion.velocity + (gain.linear - steady.linear),
                               body.motion.spin + (gain.angular - steady.angular)};
    context.substepGains[row] = {steady.linear / substepCount, steady.angular / substepCount};
    const bool calm = lengthSquared(body.motion.velocity) < calmSpeed * calmSpeed;
    inverseMass.weight = calm ? length(context.substepGains[row].linear) : 0;
    context.moves[row] = {};
}

void loadBodies(Context& context) {
    State& state = context.state;
    const float seconds = state.seconds;
    context.forEach(context.awake.size(), leastGrain, [&](Index i) {
        const BodyIndex row = context.awake[i];
        loadBody(context, row);
        const BodyState& body = context.tableRowOf(row);
        const SolverBody& solverBody = state.bodies[row];
        const SpatialVector gain = gainOf(body, state.inverseMasses[row], seconds);
        const bool free = solverBody.constraintCount == 0;

        // A body with constraints is most likely held against its load, but may not be.
        Path& path = state.paths[row];
        path.travel = (body.motion.velocity + (free ? gain.linear : Vec2{})) * seconds;
        path.spin = (body.motion.spin + (free ? gain.angular : 0)) * seconds;
        path.leeway = free ? 0
                           : length(gain.linear) * seconds +
                                 std::min((std::fabs(gain.angular) * solverBody.swing + solverBody.driven) * seconds,
                                          2 * body.inertia.reach);
        coverPath(context, row);
    });
    moveBoxes(context);
}

void moveBodies(Context& context) {
    State& state = context.state;
    context.forEach(context.awake.size(), leastGrain, [&](Index i) {
        const BodyIndex row = context.awake[i];
        BodyState& body = context.table.states.edit(context.slotOf(row));
        SolverBody& solverBody = state.bodies[row];
        Path& path = state.paths[row];
        const Vec2 expected = path.travel;
        if (solverBody.constraintCount == 0 || !solverBody.dynamic) {
            body.motion = body.coasted(state.seconds);
            path.travel = body.motion.velocity * state.seconds;
            path.spin = body.motion.spin * state.seconds;
        } else {
            // Adding 0 gives every zero one sign, whatever work its bundles skipped.
            const SpatialVector& velocity = context.velocities[row];
            path.travel = context.moves[row].linear + Vec2{};
            path.spin = context.moves[row].angular + 0.0f;
            body.motion = {body.motion.center + path.travel, body.motion.angle + path.spin, velocity.linear + Vec2{},
                           velocity.angular + 0.0f};
        }
        if (!withinLimits(body.motion)) path = {path.start};  // geometry could not be trusted with it
        context.risks[row] = riskOf(context, row, expected);
        solverBody.pressed = solverBody.struck = solverBody.bounced = false;
    });
}

void finishPaths(Context& context) {
    State& state = context.state;
    context.forEach(context.awake.size(), leastGrain, [&](Index i) {
        const BodyIndex row = context.awake[i];
        const Motion& motion = context.tableRowOf(row).motion;
        if (!withinLimits(motion)) return;
        Path& path = state.paths[row];
        path.start = Transform::at(motion.center, motion.angle);
        state.inverseMasses[row].angle = motion.angle;
        coverStart(context, row);  // for queries
    });
    moveBoxes(context);
}

}  // namespace froth::detail::wide
