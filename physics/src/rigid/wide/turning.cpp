#include "rigid/wide/turning.hpp"

#include "rigid/wide/manifolds.hpp"
#include "rigid/wide/softness.hpp"

namespace froth::detail::wide {
namespace {

Path substepPath(const Context& context, BodyIndex body) {
    const float substep = context.state.seconds / substepCount;
    const SpatialVector& move = context.moves[body];
    const SpatialVector& velocity = context.velocities[body];
    const Path sinceStart{context.state.paths[body].start, move.linear, move.angular};
    return {sinceStart.at(1), velocity.linear * substep, velocity.angular * substep};
}

/// The separation of a point of the impact, at the end of the paths.
float separationAtEnd(const TimeOfImpact& impact, std::size_t i, const Part& a, const Path& pathA, const Part& b,
                      const Path& pathB) {
    const Proximity& proximity = impact.proximity;
    const Transform ofB = impact.a.toLocal(impact.b);
    const Transform ofBAtEnd = pathA.at(1).toLocal(pathB.at(1));
    const Vec2 normal = proximity.normal;
    const Vec2 coreA = proximity.points[i].onA - normal * a.shape.radius;
    const Vec2 coreB = proximity.points[i].onB + normal * b.shape.radius;
    const Vec2 between = ofBAtEnd.toWorld(ofB.toLocal(coreB)) - coreA;
    const float ofCores = proximity.feature == Feature::FaceOfA   ? dot(between, normal)
                          : proximity.feature == Feature::FaceOfB ? dot(between, ofBAtEnd.turned(ofB.unturned(normal)))
                                                                  : length(between);
    return ofCores - a.shape.radius - b.shape.radius;
}

}  // namespace

bool isTurning(const State& state, const Pair& pair) {
    const auto turns = [&](std::size_t side) {
        const BodyIndex row = pair.bodies[side];
        const SolverBody& body = state.bodies[row];
        const float fastest = std::max(std::fabs(state.paths[row].spin) * body.swing, body.driven * state.seconds);
        if (pair.swings[side] == 0 || fastest <= RelativeMotion::slowSpin / 2 * body.swing) return false;
        const bool heavy = state.inverseMasses[row].linear < state.inverseMasses[pair.bodies[1 - side]].linear / 4;
        return heavy || body.jointCount > 0;
    };
    return turns(0) || turns(1);
}

std::optional<SubstepContact> collideForSubstep(const Context& context, const Pair& pair, Vec2 lastNormal) {
    const State& state = context.state;
    const Part& a = state.parts[pair.parts[0]];
    const Part& b = state.parts[pair.parts[1]];
    const Path pathA = substepPath(context, a.body);
    const Path pathB = substepPath(context, b.body);
    // Past this, what the solver has made of the velocities is no guide to the path.
    constexpr float largestTurn = 1;  // rad
    if (!(std::fabs(pathA.spin) * a.shape.swing + std::fabs(pathB.spin) * b.shape.swing <=
              largestTurn * (a.shape.swing + b.shape.swing) &&
          length(pathB.travel - pathA.travel) < forever))
        return std::nullopt;

    const TimeOfImpact impact = impactOf(a, pathA, b, pathB, pair.slop, forever);
    const Proximity& proximity = impact.proximity;
    if (proximity.count == 0) return SubstepContact{lastNormal};
    const Manifold manifold = manifoldOf(impact, pathA, pathB, pair.slop);
    SubstepContact contact{pathA.start.turned(manifold.surface.normal)};
    // Seams and one-sided parts were judged by the step's first normal. A body must not be pushed on through, either.
    const bool judged =
        state.bodies[a.body].tiled || state.bodies[b.body].tiled || b.sides != Sides::All || a.sides != Sides::All;
    if (!(dot(contact.normal, lastNormal) > (judged ? 0.5f : -0.5f))) return std::nullopt;

    for (std::size_t i = 0; i < 2; ++i) {
        SubstepContact::Point& point = contact.points[i];
        point.armA = pathA.start.turned(manifold.arms[i].a);
        point.armB = pathB.start.turned(manifold.arms[i].b);
        if (i >= proximity.count) continue;
        point.separation = dot((pathB.start.center - pathA.start.center) + (point.armB - point.armA), contact.normal) +
                           manifold.offsets.gaps[i];
        if (!impact.meets) continue;
        const float byLevers = point.separation + dot(pathB.travel - pathA.travel, contact.normal) +
                               cross(point.armB, contact.normal) * pathB.spin -
                               cross(point.armA, contact.normal) * pathA.spin;
        const float shortfall = byLevers - separationAtEnd(impact, i, a, pathA, b, pathB);
        point.lift = std::max(0.0f, shortfall) * substepCount / state.seconds;
    }
    return contact;
}

}  // namespace froth::detail::wide
