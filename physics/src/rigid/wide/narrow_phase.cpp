#include "rigid/wide/narrow_phase.hpp"

#include "rigid/wide/manifolds.hpp"
#include "rigid/wide/motion.hpp"
#include "rigid/wide/pairs.hpp"
#include "rigid/wide/seams.hpp"
#include "rigid/wide/turning.hpp"
#include "rigid/wide/waking.hpp"

namespace froth::detail::wide {
namespace {

// In slops.
constexpr float reuseTolerance = 0.5f;
constexpr float pivotTolerance = 1.5f;
constexpr float shallow = 8;  ///< an overlap from which a body still counts as on top of a one-way part

bool letsThrough(const Part& part, const Pair& pair, Vec2 outward, float separation) {
    if (part.sides == Sides::All) return false;
    if (pair.touching) return dot(outward, part.sides == Sides::Top ? Vec2{0, 1} : part.shape.normal(0)) <= 0;
    return separation < -shallow * pair.slop || !part.faces(outward);
}

void remake(State& state, Index index, const Part& a, const Part& b, float margin, bool slow) {
    Pair& pair = state.pairs[index];
    const Path& pathA = state.paths[pair.bodies[0]];
    const Path& pathB = state.paths[pair.bodies[1]];
    const TimeOfImpact impact = impactOf(a, pathA, b, pathB, pair.slop, margin);
    const Proximity& proximity = impact.proximity;
    const std::size_t oldCount = pair.count;
    const bool passes =
        proximity.count > 0 &&
        (letsThrough(a, pair, proximity.normal, proximity.separation) ||
         letsThrough(b, pair, impact.b.unturned(impact.a.turned(-proximity.normal)), proximity.separation));
    pair.count = passes ? 0 : proximity.count;
    pair.apart = pair.count == 0 ? impact.firstSeparation : 0;
    const bool pivots = pair.count == 1 && impact.meets && impact.share == 0;
    pair.seen = pathA.start.toLocal(pathB.start);
    pair.lever = b.shape.swing + (pivots ? 0 : b.shape.radius);
    pair.tolerance =
        slow && impact.share == 0 && pair.apart < margin ? (pivots ? pivotTolerance : reuseTolerance) * pair.slop : 0;
    if (pair.count == 0) return;

    pair.feature = proximity.feature;
    pair.meets = impact.meets;
    pair.turning = isTurning(state, pair);
    pair.jointed = (state.bodies[a.body].jointCount > 0) != (state.bodies[b.body].jointCount > 0);
    Manifold manifold = manifoldOf(impact, pathA, pathB, pair.slop);
    // Gaps suit only the motion that they were made for.
    if (pair.turning || std::fabs(manifold.offsets.gaps[0]) > pair.slop / 100) pair.tolerance = 0;
    manifold.surface.friction = std::sqrt(a.friction * b.friction);
    manifold.surface.speed = a.surfaceSpeed + b.surfaceSpeed;
    manifold.accumulated = carriedOver(state.manifolds[index], oldCount, manifold, pair.count);
    manifold.offsets.pivot = pivots ? 1 + static_cast<float>(proximity.feature) : 0;
    if (pivots) manifold.pivot = pivotOf(impact, a.shape.radius, b.shape.radius);
    state.manifolds[index] = manifold;
}

bool isFast(const State& state, const Pair& pair) {
    const auto [a, b] = pair.bodies;
    if (!state.bodies[a].dynamic) return false;
    const float thickness = std::min(state.bodies[a].thickness, state.bodies[b].thickness);
    return lengthSquared(state.paths[a].travel - state.paths[b].travel) > thickness * thickness;
}

PairEvent update(State& state, Index index, float margin, bool slow) {
    const Pair& pair = state.pairs[index];
    const SolverBody& a = state.bodies[pair.bodies[0]];
    const SolverBody& b = state.bodies[pair.bodies[1]];
    if (pair.filtered || !(b.awake || a.awake)) return PairEvent::None;
    if (pair.sensor) return PairEvent::Sensing;
    const bool had = pair.count > 0;
    remake(state, index, state.parts[pair.parts[0]], state.parts[pair.parts[1]], margin, slow);
    const bool has = pair.count > 0;
    const bool needsLook = a.tiled || b.tiled || (pair.highMassRatio && !pair.touching) || isFast(state, pair);
    return has != had || (has && needsLook) ? PairEvent::Changed : PairEvent::None;
}

void updateBatch(Context& context, const ISolver& solver, Index first) {
    State& state = context.state;
    CullResult culled;
    solver.cull(state, first, culled);
    const auto forEachIn = [](std::uint64_t bits, const auto& visit) {
        for (; bits != 0; bits &= bits - 1) visit(static_cast<Index>(std::countr_zero(bits)));
    };
    forEachIn(culled.stale, [&](Index i) {
        prefetch(&state.manifolds[first + i].surface);
        prefetch(&state.manifolds[first + i].total);
        for (const Index part : state.pairs[first + i].parts) {
            for (std::size_t byte = 0; byte < sizeof(Part); byte += 64)
                prefetch(reinterpret_cast<const char*>(&state.parts[part]) + byte);
        }
    });
    forEachIn(culled.parted, [&](Index i) { context.pairEvents[first + i] = PairEvent::Parted; });
    forEachIn(culled.stale, [&](Index i) {
        const PairEvent event = update(state, first + i, culled.margins[i], (culled.slow >> i & 1) != 0);
        if (event != PairEvent::None) context.pairEvents[first + i] = event;
    });
}

/// Sleepers' pairs need no look. Finding the others is worth it only if they are few.
void updateBatches(Context& context, const ISolver& solver) {
    const State& state = context.state;
    const auto update = [&](Index batch) { updateBatch(context, solver, batch * CullResult::batchSize); };
    if (state.sleepers < 8 * context.awake.size())
        return context.forEach((state.pairs.size() + CullResult::batchSize - 1) / CullResult::batchSize, 4, update);
    for (const auto* bodies : {&context.awake, &context.shifted}) {
        for (const BodyIndex body : *bodies)
            state.forEachPair(body, [&](Index pair, std::size_t /*side*/) {
                context.batchesToCull.insert(pair / CullResult::batchSize);
            });
    }
    context.batchesToCull.forEach(update);
    context.batchesToCull.clear();
}

void smoothSeam(State& state, Index index) {
    if (isHiddenBySeam(state, index)) return clearManifold(state, index);
    const std::optional<Bridge> bridge = bridgeOverSeam(state, index);
    if (!bridge) return;
    const Pair& pair = state.pairs[index];
    std::array parts{state.parts[pair.parts[0]], state.parts[pair.parts[1]]};
    Part& tile = parts[bridge->side];
    const bool turnedAround = dot(bridge->shape.normal(0), tile.shape.normal(0)) < 0;
    tile.shape = bridge->shape;
    if (turnedAround && tile.sides == Sides::Front)
        tile.shape =
            Convex(std::array{toPoint(tile.shape.corner(1)), toPoint(tile.shape.corner(0))}, tile.shape.radius);
    remake(state, index, parts[0], parts[1], forever, false);
    state.pairs[index].apart = 0;
}

/// Notes it if a heavy body is about to hit a light one that cannot get away.
void noteImpact(State& state, Index index) {
    constexpr float slowestImpact = 0.5f;  // m/s
    const auto [a, b] = state.pairs[index].bodies;
    const Vec2 normal = state.paths[a].start.turned(state.manifolds[index].surface.normal);
    const BodyIndex lighter = state.inverseMasses[a].linear > state.inverseMasses[b].linear ? a : b;
    if (state.bodies[lighter].constraintCount > 0 &&
        dot(state.paths[a].travel - state.paths[b].travel, normal) > slowestImpact * state.seconds)
        state.impactMassRatio = std::max(state.impactMassRatio, massRatio(state, a, b));
}

}  // namespace

void updateManifolds(Context& context, const ISolver& solver) {
    State& state = context.state;
    context.pairEvents.resize(state.pairs.size());
    updateBatches(context, solver);

    context.sensing.clear();
    forEachFlagged(context.pairEvents, [&](Index index) {
        const PairEvent event = std::exchange(context.pairEvents[index], PairEvent::None);
        if (event == PairEvent::Sensing) return context.sensing.push_back(index);
        const Pair& pair = state.pairs[index];
        if (event == PairEvent::Changed && pair.count > 0) smoothSeam(state, index);
        if (pair.count > 0 && isFast(state, pair)) state.bodies[yielderOf(state, pair)].struck = true;
        if (pair.count > 0 && pair.highMassRatio) noteImpact(state, index);
        if (pair.count > 0 || (pair.touching && !pair.sensor)) {
            for (const BodyIndex body : pair.bodies) {
                if (state.bodies[body].awake || state.bodies[body].scenery) continue;
                for (const Slot woken : wakeIsland(context, context.slotOf(body)))
                    loadBody(context, state.rowOf(woken));
            }
        }
        event == PairEvent::Parted ? destroyPair(context, index) : updatePairInGraph(context, index);
    });
}

}  // namespace froth::detail::wide
