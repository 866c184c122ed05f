#include "rigid/wide/continuous.hpp"

#include "geometry/time_of_impact.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

// As shares of a part's thickness: how near its middle may get to another part, and where it is stopped if it would.
constexpr float nearest = 0.4f;
constexpr float stopAt = 0.9f;

Bounds boundsAlong(const Path& path, const Part& part) {
    const Vec2 from = path.start.toWorld(part.middle);
    Bounds bounds{from, from};
    bounds.include(from + path.travel);
    return bounds.grown(part.thickness + std::min(std::fabs(path.spin), 2.0f) * length(part.middle));
}

struct Stop {
    float share = forever;
    Slot obstacle = none;
};

/// The share of the step after which the part must stop for the obstacle.
float shareBefore(const State& state, const Part& part, const Part& obstacle) {
    const Path& own = state.paths[part.body];
    const Path& other = state.paths[obstacle.body];
    const Convex middle = Convex::disc(part.middle, 0);
    const float start = proximityOf(obstacle.shape, middle, other.start.toLocal(own.start), {}).separation;
    const bool sided = part.sides != Sides::All || obstacle.sides != Sides::All;
    if (start <= (sided ? stopAt * part.thickness : 0)) return forever;
    const auto impactAt = [&](float distance) {
        const float target = std::min(distance * part.thickness, 0.99f * start);
        return timeOfImpact(obstacle.shape, other, middle, own, {.target = target, .slop = target / 200});
    };
    const TimeOfImpact deep = impactAt(nearest);
    if (!deep.meets || !obstacle.faces(deep.proximity.normal) ||
        !part.faces(deep.b.unturned(deep.a.turned(-deep.proximity.normal))))
        return forever;
    return start > stopAt * part.thickness ? std::min(deep.share, impactAt(stopAt).share) : 0;
}

void stopAtImpact(Context& context, Slot body, BodyType against) {
    State& state = context.state;
    Path& path = state.paths[body];
    Stop stop;
    state.forEachPart(body, [&](Index index) {
        const Part& part = state.parts[index];
        if (part.sensor || part.sliver) return;
        state.treeOf(against).search(boundsAlong(path, part), [&](Index otherIndex) {
            const Part& other = state.parts[otherIndex];
            if (other.sensor || !mayMeet(part, other)) return;
            const Stop found{shareBefore(state, part, other), other.body};
            if (found.share <= 1 && std::tie(found.share, found.obstacle) < std::tie(stop.share, stop.obstacle) &&
                !isFilteredByJoint(context, body, other.body))
                stop = found;
        });
    });
    if (stop.obstacle == none) return;

    // From then on it goes along with what stopped it, unless that is lighter.
    const Path& obstacle = state.paths[stop.obstacle];
    const Vec2 center = path.start.center + path.travel * stop.share;
    const bool carried = state.inverseMasses[stop.obstacle].linear < state.inverseMasses[body].linear &&
                         (obstacle.travel != Vec2{} || obstacle.spin != 0);
    Motion& motion = context.table.states[body].motion;
    motion.center = center;
    if (carried && state.bodies[stop.obstacle].swing == 0) motion.center += obstacle.travel * (1 - stop.share);
    if (carried && state.bodies[stop.obstacle].swing > 0)
        motion.center = obstacle.at(1).toWorld(obstacle.at(stop.share).toLocal(center));
    path.travel = motion.center - path.start.center;
    path.spin *= stop.share;
    motion.angle = state.inverseMasses[body].angle + path.spin;
}

}  // namespace

TunnelingRisk riskOf(const State& state, Slot body, Vec2 expectedTravel) {
    const SolverBody& solverBody = state.bodies[body];
    const Path& path = state.paths[body];
    if (!solverBody.dynamic) return TunnelingRisk::None;
    const float travel = length(path.travel);
    const float way = travel + (solverBody.tiled ? std::fabs(path.spin) * solverBody.swing : 0);
    if (way < nearest * solverBody.thickness && !solverBody.pressed) return TunnelingRisk::None;
    if (std::min(travel, length(path.travel - expectedTravel)) > solverBody.thickness) return TunnelingRisk::Bullet;
    bool nearScenery = solverBody.tiled;  // with many parts, looking twice would cost too much
    for (const BodyType type : {BodyType::Static, BodyType::Kinematic}) {
        if (nearScenery || solverBody.firstPart == none) break;
        state.treeOf(type).search(boundsAlong(path, state.parts[solverBody.firstPart]),
                                  [&](Index /*other*/) { nearScenery = true; });
    }
    return nearScenery ? TunnelingRisk::Scenery : TunnelingRisk::None;
}

void solveContinuous(Context& context) {
    forEachFlagged(context.risks, [&](Slot body) {
        if (std::exchange(context.risks[body], TunnelingRisk::None) == TunnelingRisk::Bullet)
            stopAtImpact(context, body, BodyType::Dynamic);
        // Whatever carries it along must not carry it into a wall.
        stopAtImpact(context, body, BodyType::Kinematic);
        stopAtImpact(context, body, BodyType::Static);
    });
}

}  // namespace froth::detail::wide
