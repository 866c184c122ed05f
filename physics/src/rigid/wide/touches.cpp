#include "rigid/wide/touches.hpp"

#include "geometry/time_of_impact.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

/// Between the points, nearer to the one that pushed harder.
Vec2 middleOf(const Manifold& manifold, std::size_t count, const Path& ofA) {
    const float sum = manifold.total.normal[0] + manifold.total.normal[1];
    const Vec2 arm = manifold.arms[0].a + (manifold.arms[count - 1].a - manifold.arms[0].a) *
                                              (sum > 0 && sum < forever ? manifold.total.normal[1] / sum : 0.5f);
    return ofA.start.toWorld(arm) + ofA.travel * manifold.offsets.share;
}

/// A motor that goes on pressing into a body is as heavy as it is strong, and needs the iterations of a heavy blow.
void notePress(Context& context, const Pair& pair, Vec2 point, Vec2 normal) {
    constexpr float asIfHitBy = 30;  // times its mass
    State& state = context.state;
    const auto [a, b] = pair.bodies;
    if (!pair.jointed || !state.bodies[a].dynamic || state.bodies[a].driven + state.bodies[b].driven == 0) return;
    state.motorPresses = true;
    const auto moveOf = [&](BodyIndex body) {
        return context.moves[body].linear + perp(point - state.paths[body].start.center) * context.moves[body].angular;
    };
    if (dot(moveOf(a) - moveOf(b), normal) > pair.slop / 4)
        state.impactMassRatio = std::max(state.impactMassRatio, asIfHitBy);
}

}  // namespace

void noteTouches(Context& context) {
    State& state = context.state;
    state.motorPresses = false;
    forEachFlagged(context.pairEvents, [&](Index index) {
        const PairEvent event = std::exchange(context.pairEvents[index], PairEvent::None);
        const Pair& pair = state.pairs[index];
        const Manifold& manifold = state.manifolds[index];
        const Path& path = state.paths[pair.bodies[0]];
        const Vec2 point = middleOf(manifold, pair.count, path);
        const Vec2 normal = path.start.turned(manifold.surface.normal);
        setTouching(context, index, event != PairEvent::Clear, point, normal);
        const float impulse = manifold.total.normal[0] + manifold.total.normal[1];
        if (pair.fresh && impulse > 0 && impulse < forever) {
            state.touches.push_back({.kind = Touch::Kind::Pushed,
                                     .a = context.idOf(pair.bodies[0]),
                                     .b = context.idOf(pair.bodies[1]),
                                     .impulse = impulse});
        }
        if (event != PairEvent::Deep) return;
        state.bodies[yielderOf(state, pair)].pressed = true;
        notePress(context, pair, point, normal);
    });
}

void noteSensors(Context& context) {
    State& state = context.state;
    for (const Index index : context.sensing) {
        const Pair& pair = state.pairs[index];
        const Part& a = state.parts[pair.parts[0]];
        const Part& b = state.parts[pair.parts[1]];
        const Path& pathA = state.paths[a.body];
        const Path& pathB = state.paths[b.body];
        const bool overlaps =
            proximityOf(a.shape, b.shape, pathA.at(1).toLocal(pathB.at(1)), {.range = 0}).separation <= 0;
        if (!pair.touching) {
            const TimeOfImpact impact =
                timeOfImpact(a.shape, pathA, b.shape, pathB, {.target = -pair.slop, .slop = pair.slop});
            const bool crossed = impact.meets && impact.share > 0;
            const Vec2 point =
                impact.proximity.count > 0 ? impact.a.toWorld(impact.proximity.points[0].onB) : impact.b.center;
            setTouching(context, index, overlaps || crossed, point, impact.a.turned(impact.proximity.normal));
        }
        setTouching(context, index, overlaps);
    }
}

}  // namespace froth::detail::wide
