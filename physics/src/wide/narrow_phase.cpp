#include "wide/narrow_phase.hpp"

#include "wide/manifolds.hpp"
#include "wide/pairs.hpp"
#include "wide/seams.hpp"
#include "wide/waking.hpp"

namespace froth::detail::wide {
namespace {

// In slops.
constexpr float leastMargin = 4;
constexpr float reuseTolerance = 0.5f;
constexpr float pivotTolerance = 1.5f;
constexpr float stillDrift = 0.002f;
constexpr float slowDrift = 3;
constexpr float shallow = 8;  ///< an overlap from which a body still counts as on top of a one-way part

/// How near a miss must be to get a manifold.
float marginOf(const Pair& pair, const Path& a, const Path& b) {
    // Of two that fly together, one may be stopped short.
    const float together = std::sqrt(std::max(0.0f, dot(a.travel, b.travel)));
    return leastMargin * pair.slop + a.leeway + b.leeway + std::max(0.0f, together - 40 * pair.slop);
}

bool letsThrough(const Part& part, const Pair& pair, Vec2 outward, float separation) {
    if (part.sides == Sides::All) return false;
    if (pair.touching) return dot(outward, part.sides == Sides::Top ? Vec2{0, 1} : part.shape.normal(0)) <= 0;
    return separation < -shallow * pair.slop || !part.faces(outward);
}

void remake(State& state, Index index, float margin, bool slow) {
    Pair& pair = state.pairs[index];
    const Part& a = state.parts[pair.parts[0]];
    const Part& b = state.parts[pair.parts[1]];
    const Path& pathA = state.paths[pair.bodies[0]];
    const Path& pathB = state.paths[pair.bodies[1]];
    const float thickness = a.type == BodyType::Dynamic ? std::min(a.thickness, b.thickness) : b.thickness;
    const Approach approach = approachOf(
        a.shape, pathA, b.shape, pathB,
        {.slop = pair.slop, .margin = margin, .shortWay = std::sqrt(2 * thickness * pair.slop), .grazes = true});
    const Proximity& proximity = approach.proximity;
    const std::size_t oldCount = pair.count;
    const bool passes =
        proximity.count > 0 &&
        (letsThrough(a, pair, proximity.normal, proximity.separation) ||
         letsThrough(b, pair, approach.b.unturned(approach.a.turned(-proximity.normal)), proximity.separation));
    pair.count = passes ? 0 : proximity.count;
    pair.apart = pair.count == 0 ? approach.firstSeparation : 0;
    pair.pivots = pair.count == 1 && approach.meets && approach.share == 0;
    pair.tolerance = slow && approach.share == 0 && pair.apart < margin
                         ? (pair.pivots ? pivotTolerance : reuseTolerance) * pair.slop
                         : 0;
    if (pair.count == 0) return;

    pair.feature = proximity.feature;
    pair.meets = approach.meets;
    Manifold manifold = manifoldOf(approach, pathA, pathB, pair.slop);
    // Gaps suit only the motion that they were made for.
    if (std::fabs(manifold.offsets.gaps[0]) > pair.slop / 100) pair.tolerance = 0;
    manifold.surface.friction = std::sqrt(a.friction * b.friction);
    manifold.surface.speed = a.surfaceSpeed + b.surfaceSpeed;
    manifold.offsets.restitution = std::max(a.restitution, b.restitution);
    manifold.held = carriedOver(state.manifolds[index], oldCount, manifold, pair.count);
    state.manifolds[index] = manifold;
    if (!pair.pivots) return;
    state.pivots[index] = pivotOf(approach, a.shape.radius, b.shape.radius);
    if (pair.touching) followPivot(state, index);
}

PairNews update(State& state, Index index) {
    Pair& pair = state.pairs[index];
    const auto [partA, partB] = pair.parts;
    if (partA == none) return PairNews::None;
    const bool moved = (state.hasMoved[partA] | state.hasMoved[partB]) != 0;
    if (moved && !state.boxes[partA].loose.overlaps(state.boxes[partB].loose)) return PairNews::Parted;
    const Rigid& a = state.rigids[pair.bodies[0]];
    const Rigid& b = state.rigids[pair.bodies[1]];
    if (pair.muted || !(b.awake || a.awake)) return PairNews::None;
    if (pair.sensor) return PairNews::Sensing;

    const Path& pathA = state.paths[pair.bodies[0]];
    const Path& pathB = state.paths[pair.bodies[1]];
    const Frame seen = pathA.start.seeing(pathB.start);
    const float shift = length(seen.center - pair.seen.center);
    const float turn = length(seen.turn - pair.seen.turn);
    const float drift = Drift(pathA, pair.swings[0], pathB, pair.swings[1]).size();
    const bool slow = drift < slowDrift * pair.slop;
    if (slow && shift + turn * (pair.pivots ? pair.swings[1] : pair.reach) < pair.tolerance) {
        if (pair.pivots && drift + turn * pair.reach > stillDrift * pair.slop) followPivot(state, index);
        return PairNews::None;
    }
    const float margin = marginOf(pair, pathA, pathB);
    if (shift + turn * pair.swings[1] + drift + margin < pair.apart) return PairNews::None;

    const bool had = pair.count > 0;
    pair.seen = seen;
    remake(state, index, margin, slow);
    const bool has = pair.count > 0;
    return has != had || (has && (a.tiled || b.tiled || (pair.lopsided && !pair.touching))) ? PairNews::Changed
                                                                                            : PairNews::None;
}

/// Notes it if a heavy body is about to hit a light one that cannot get away.
void noteBlow(State& state, Index index) {
    constexpr float slowestBlow = 0.5f;  // m/s
    const auto [a, b] = state.pairs[index].bodies;
    const Vec2 normal = state.paths[a].start.turned(state.manifolds[index].surface.normal);
    const Slot lighter = state.mobilities[a].linear > state.mobilities[b].linear ? a : b;
    if (state.rigids[lighter].ties > 0 &&
        dot(state.paths[a].travel - state.paths[b].travel, normal) > slowestBlow * state.seconds)
        state.lopsidedness = std::max(state.lopsidedness, massRatio(state, a, b));
}

}  // namespace

void updateManifolds(Context& context) {
    State& state = context.state;
    context.news.resize(state.pairs.size());
    context.forEach(state.pairs.size(), 256, [&](Index pair) { context.news[pair] = update(state, pair); });
    for (const Index part : state.moved) state.hasMoved[part] = 0;
    state.moved.clear();

    context.sensing.clear();
    forEachFlagged(context.news, [&](Index index) {
        const PairNews news = std::exchange(context.news[index], PairNews::None);
        if (news == PairNews::Sensing) return context.sensing.push_back(index);
        const Pair& pair = state.pairs[index];
        if (news == PairNews::Changed && pair.count > 0 && isHiddenBySeam(state, index)) empty(state, index);
        if (pair.count > 0 && pair.lopsided) noteBlow(state, index);
        if (pair.count > 0 || (pair.touching && !pair.sensor)) {
            for (const Slot body : pair.bodies) wakeIsland(context, body);
        }
        news == PairNews::Parted ? destroyPair(context, index) : reseatPair(context, index);
    });
}

}  // namespace froth::detail::wide
