#include "rigid/wide/continuous.hpp"

#include "geometry/time_of_impact.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

// As shares of a part's thickness: how near its middle may get to another part, and where it is stopped if it would.
constexpr float nearest = 0.4f;
constexpr float stopAt = 0.9f;

Bounds sweptBy(const Path& path, const Part& part) {
    const Vec2 from = path.start.outward(part.middle);
    Bounds swept{from, from};
    swept.include(from + path.travel);
    return swept.grown(part.thickness + std::min(std::fabs(path.spin), 2.0f) * length(part.middle));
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
    const float start = proximityOf(obstacle.shape, middle, other.start.seeing(own.start), {}).separation;
    const bool sided = part.sides != Sides::All || obstacle.sides != Sides::All;
    if (start <= (sided ? stopAt * part.thickness : 0)) return forever;
    const auto approach = [&](float distance) {
        const float target = std::min(distance * part.thickness, 0.99f * start);
        return approachOf(obstacle.shape, other, middle, own, {.target = target, .slop = target / 200});
    };
    const Approach deep = approach(nearest);
    if (!deep.meets || !obstacle.faces(deep.proximity.normal) ||
        !part.faces(deep.b.unturned(deep.a.turned(-deep.proximity.normal))))
        return forever;
    return start > stopAt * part.thickness ? std::min(deep.share, approach(stopAt).share) : 0;
}

void sweep(Context& context, Slot body, BodyType against) {
    State& state = context.state;
    Path& path = state.paths[body];
    Stop stop;
    state.forEachPart(body, [&](Index index) {
        const Part& part = state.parts[index];
        if (part.sensor || part.sliver) return;
        state.treeOf(against).search(sweptBy(path, part), [&](Index otherIndex) {
            const Part& other = state.parts[otherIndex];
            if (other.sensor || !mayMeet(part, other)) return;
            const Stop found{shareBefore(state, part, other), other.body};
            if (found.share <= 1 && std::tie(found.share, found.obstacle) < std::tie(stop.share, stop.obstacle) &&
                !areMuted(context, body, other.body))
                stop = found;
        });
    });
    if (stop.obstacle == none) return;

    // From then on it goes along with what stopped it, unless that is lighter.
    const Path& obstacle = state.paths[stop.obstacle];
    const Vec2 center = path.start.center + path.travel * stop.share;
    const bool carried = state.mobilities[stop.obstacle].linear < state.mobilities[body].linear &&
                         (obstacle.travel != Vec2{} || obstacle.spin != 0);
    Motion& motion = context.table.states[body].motion;
    motion.center = center;
    if (carried && state.rigids[stop.obstacle].swing == 0) motion.center += obstacle.travel * (1 - stop.share);
    if (carried && state.rigids[stop.obstacle].swing > 0)
        motion.center = obstacle.at(1).outward(obstacle.at(stop.share).inward(center));
    path.travel = motion.center - path.start.center;
    path.spin *= stop.share;
    motion.angle = state.mobilities[body].angle + path.spin;
}

}  // namespace

Risk riskOf(const State& state, Slot body, Vec2 expectedTravel) {
    const Rigid& rigid = state.rigids[body];
    const Path& path = state.paths[body];
    if (!rigid.dynamic) return Risk::None;
    const float travel = length(path.travel);
    const float way = travel + (rigid.tiled ? std::fabs(path.spin) * rigid.swing : 0);
    if (way < nearest * rigid.thickness && !rigid.pressed) return Risk::None;
    if (std::min(travel, length(path.travel - expectedTravel)) > rigid.thickness) return Risk::Bullet;
    bool nearScenery = rigid.tiled;  // with many parts, looking twice would cost too much
    for (const BodyType type : {BodyType::Static, BodyType::Kinematic}) {
        if (nearScenery || rigid.firstPart == none) break;
        state.treeOf(type).search(sweptBy(path, state.parts[rigid.firstPart]),
                                  [&](Index /*other*/) { nearScenery = true; });
    }
    return nearScenery ? Risk::Scenery : Risk::None;
}

void sweepBodies(Context& context) {
    forEachFlagged(context.risks, [&](Slot body) {
        if (std::exchange(context.risks[body], Risk::None) == Risk::Bullet) sweep(context, body, BodyType::Dynamic);
        // Whatever carries it along must not carry it into a wall.
        sweep(context, body, BodyType::Kinematic);
        sweep(context, body, BodyType::Static);
    });
}

}  // namespace froth::detail::wide
