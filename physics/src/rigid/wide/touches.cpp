#include "rigid/wide/touches.hpp"

#include "geometry/time_of_impact.hpp"
#include "rigid/wide/pairs.hpp"

namespace froth::detail::wide {
namespace {

/// Between the points, nearer to the one that pushed harder.
Vec2 middleOf(const Manifold& manifold, std::size_t count, const Path& ofA) {
    const float sum = manifold.given.normal[0] + manifold.given.normal[1];
    const Vec2 arm = manifold.arms[0].a + (manifold.arms[count - 1].a - manifold.arms[0].a) *
                                              (sum > 0 && sum < forever ? manifold.given.normal[1] / sum : 0.5f);
    return ofA.start.outward(arm) + ofA.travel * manifold.offsets.share;
}

}  // namespace

void noteTouches(Context& context) {
    State& state = context.state;
    forEachFlagged(context.news, [&](Index index) {
        const PairNews news = std::exchange(context.news[index], PairNews::None);
        const Pair& pair = state.pairs[index];
        const Manifold& manifold = state.manifolds[index];
        const Path& path = state.paths[pair.bodies[0]];
        setTouching(context, index, news != PairNews::Clear, middleOf(manifold, pair.count, path),
                    path.start.turned(manifold.surface.normal));
        const float impulse = manifold.given.normal[0] + manifold.given.normal[1];
        if (pair.fresh && impulse > 0 && impulse < forever) {
            state.touches.push_back({.kind = Touch::Kind::Pushed,
                                     .a = context.table.slots.idAt(pair.bodies[0]),
                                     .b = context.table.slots.idAt(pair.bodies[1]),
                                     .impulse = impulse});
        }
        if (news == PairNews::Deep) state.rigids[pair.bodies[1]].pressed = true;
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
            proximityOf(a.shape, b.shape, pathA.at(1).seeing(pathB.at(1)), {.range = 0}).separation <= 0;
        if (!pair.touching) {
            const Approach approach =
                approachOf(a.shape, pathA, b.shape, pathB, {.target = -pair.slop, .slop = pair.slop});
            const bool crossed = approach.meets && approach.share > 0;
            const Vec2 point =
                approach.proximity.count > 0 ? approach.a.outward(approach.proximity.spots[0].onB) : approach.b.center;
            setTouching(context, index, overlaps || crossed, point, approach.a.turned(approach.proximity.normal));
        }
        setTouching(context, index, overlaps);
    }
}

}  // namespace froth::detail::wide
