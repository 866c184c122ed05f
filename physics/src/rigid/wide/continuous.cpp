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

/// Whether a body goes round with one that turns. Its way is then straight as seen from that, and not from the world.
bool rides(const Path& own, const Path& other) {
    if (other.spin == 0) return false;
    const Vec2 slide = other.at(1).toLocal(own.start.center + own.travel) - other.start.toLocal(own.start.center);
    return lengthSquared(slide) < lengthSquared(own.travel - other.travel);
}

/// The share of the paths after which the part must stop for the obstacle, if its way is straight as seen from that.
float shareBefore(const Part& part, Path own, const Part& obstacle, Path other) {
    const Convex middle = Convex::disc(part.middle, 0);
    if (other.spin != 0) {
        const Transform start = other.start.toLocal(own.start);
        own = {start, other.at(1).toLocal(own.start.center + own.travel) - start.center, own.spin - other.spin};
        other = {};
    }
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

/// The same if its way is straight as seen from the world. That is cut into legs, in which the obstacle turns little.
float shareBeforeInWorld(const Part& part, const Path& own, const Part& obstacle, const Path& other) {
    constexpr float largestTurn = 0.06f;  // rad
    constexpr float mostLegs = 32;
    if (other.spin == 0) return shareBefore(part, own, obstacle, other);
    if (obstacle.shape.swing == 0) return shareBefore(part, own, obstacle, {other.start, other.travel});
    const int legs = static_cast<int>(std::min(mostLegs, std::fabs(other.spin) / largestTurn + 1));
    const float length = 1 / static_cast<float>(legs);
    for (int leg = 0; leg < legs; ++leg) {
        const float from = static_cast<float>(leg) * length;
        const auto legOf = [&](const Path& path) {
            return Path{path.at(from), path.travel * length, path.spin * length};
        };
        const float share = shareBefore(part, legOf(own), obstacle, legOf(other));
        if (share <= 1) return from + share * length;
    }
    return forever;
}

/// A rider that slides off an end goes round the corner, which its straight way as seen from the obstacle would cut.
/// One that really goes through does so as seen from the world too.
bool crossesInWorld(const State& state, const Part& part, const Part& obstacle) {
    const Path& path = state.paths[part.body];
    bool crosses = false;
    state.treeOf(obstacle.type).search(boundsAlong(path, part), [&](Index index) {
        const Part& other = state.parts[index];
        crosses = crosses ||
                  (other.body == obstacle.body && shareBeforeInWorld(part, path, other, state.paths[other.body]) <= 1);
    });
    return crosses;
}

enum class Among : bool { All, Jointed };

void stopAtImpact(Context& context, BodyIndex body, BodyType against, Among among = Among::All) {
    State& state = context.state;
    Path& path = state.paths[body];
    Stop stop;
    state.forEachPart(body, [&](Index index) {
        const Part& part = state.parts[index];
        if (part.sensor || part.sliver) return;
        const auto consider = [&](const Part& other, Slot slot, const Path& ofOther) {
            if (other.sensor || !mayMeet(part, other)) return;
            const bool riding = rides(path, ofOther);
            const Stop found{
                riding ? shareBefore(part, path, other, ofOther) : shareBeforeInWorld(part, path, other, ofOther),
                slot};
            if (found.share <= 1 && std::tie(found.share, found.obstacle) < std::tie(stop.share, stop.obstacle) &&
                !isFilteredByJoint(context, context.slotOf(body), slot) &&
                (!riding || crossesInWorld(state, part, other)))
                stop = found;
        };
        if (against == BodyType::Static) {
            return state.scenery.search(
                context.table, boundsAlong(path, part), [&](Slot slot, Index piece, const Bounds& /*fat*/) {
                    consider(partOf(context.table, slot, piece), slot, {Scenery::frameOf(context.table, slot)});
                });
        }
        state.treeOf(against).search(boundsAlong(path, part), [&](Index otherIndex) {
            const Part& other = state.parts[otherIndex];
            if (among == Among::All || state.bodies[other.body].jointCount > 0)
                consider(other, context.slotOf(other.body), state.paths[other.body]);
        });
    });
    if (stop.obstacle == none) return;

    const BodyIndex stopper = state.rowOf(stop.obstacle);
    // From then on it goes along with what stopped it, unless that gives way to it.
    const Path& obstacle = state.paths[stopper];
    const Vec2 center = path.start.center + path.travel * stop.share;
    const bool carried = yieldsTo(state, body, stopper) && (obstacle.travel != Vec2{} || obstacle.spin != 0);
    const bool riding = rides(path, obstacle);
    Motion& motion = context.table.states.edit(context.slotOf(body)).motion;
    motion.center = center;
    if (carried && state.bodies[stopper].swing == 0) motion.center += obstacle.travel * (1 - stop.share);
    if (carried && state.bodies[stopper].swing > 0) {
        const Vec2 first = obstacle.start.toLocal(path.start.center);
        const Vec2 last = obstacle.at(1).toLocal(path.start.center + path.travel);
        motion.center = obstacle.at(1).toWorld(riding ? first + (last - first) * stop.share
                                                      : obstacle.at(stop.share).toLocal(center));
    }
    path.travel = motion.center - path.start.center;
    path.spin = path.spin * stop.share + (carried && riding ? obstacle.spin * (1 - stop.share) : 0);
    motion.angle = state.inverseMasses[body].angle + path.spin;
}

}  // namespace

TunnelingRisk riskOf(const Context& context, BodyIndex body, Vec2 expectedTravel) {
    const State& state = context.state;
    const SolverBody& solverBody = state.bodies[body];
    const Path& path = state.paths[body];
    if (!solverBody.dynamic) return TunnelingRisk::None;
    if (solverBody.struck) return TunnelingRisk::Bullet;
    const float travel = length(path.travel);
    const float way = travel + (solverBody.tiled ? std::fabs(path.spin) * solverBody.swing : 0);
    if (way < nearest * solverBody.thickness && !solverBody.pressed) return TunnelingRisk::None;
    if (std::min(travel, length(path.travel - expectedTravel)) > solverBody.thickness) return TunnelingRisk::Bullet;
    if (solverBody.pressed) return TunnelingRisk::Machinery;
    if (solverBody.tiled || solverBody.firstPart == none)
        return TunnelingRisk::Scenery;  // looking twice would cost too much
    const Bounds passed = boundsAlong(path, state.parts[solverBody.firstPart]);
    bool nearScenery = false;
    const auto note = [&](const auto&... /*found*/) { nearScenery = true; };
    state.scenery.search(context.table, passed, note);
    state.treeOf(BodyType::Kinematic).search(passed, note);
    return nearScenery ? TunnelingRisk::Scenery : TunnelingRisk::None;
}

void solveContinuous(Context& context) {
    forEachFlagged(context.risks, [&](BodyIndex body) {
        const TunnelingRisk risk = std::exchange(context.risks[body], TunnelingRisk::None);
        if (risk == TunnelingRisk::Bullet) stopAtImpact(context, body, BodyType::Dynamic);
        // Whatever stops it or carries it along must not leave it in a wall.
        if (risk >= TunnelingRisk::Machinery && !context.state.solverJoints.empty() &&
            context.state.bodies[body].jointCount == 0)
            stopAtImpact(context, body, BodyType::Dynamic, Among::Jointed);
        stopAtImpact(context, body, BodyType::Kinematic);
        stopAtImpact(context, body, BodyType::Static);
    });
}

}  // namespace froth::detail::wide
