#include "rigid/wide/pairs.hpp"

#include "rigid/wide/rows.hpp"

namespace froth::detail::wide {
namespace {

std::size_t sideOf(const State& state, Index pair, Index part) { return state.pairs[pair].parts[0] == part ? 0 : 1; }
float reachOf(const Part& part) { return part.shape.swing + part.shape.radius; }

}  // namespace

void createPair(Context& context, Index partA, Index partB) {
    State& state = context.state;
    const auto rank = [&](Index part) {
        return std::pair(state.parts[part].type != BodyType::Dynamic, reachOf(state.parts[part]));
    };
    if (rank(partA) < rank(partB)) std::swap(partA, partB);
    const Index index = takeRow(state.freePairs, state.pairs, state.pairLinks, state.manifolds);
    const Part& a = state.parts[partA];
    const Part& b = state.parts[partB];
    state.pairs[index] = {.parts = {partA, partB},
                          .bodies = {a.body, b.body},
                          .swings = {a.shape.swing, b.shape.swing},
                          .slop = std::min(a.slop, b.slop),
                          .sensor = a.sensor || b.sensor,
                          .filtered = isFilteredByJoint(context, context.slotOf(a.body), context.slotOf(b.body)),
                          .bouncy = a.restitution > 0 || b.restitution > 0,
                          .highMassRatio = massRatio(state, a.body, b.body) > 10};
    for (std::size_t side = 0; side < 2; ++side) {
        const Index part = state.pairs[index].parts[side];
        const Index next = std::exchange(state.parts[part].firstPair, index);
        state.pairLinks[index].before[side] = none;
        state.pairLinks[index].after[side] = next;
        if (next != none) state.pairLinks[next].before[sideOf(state, next, part)] = index;
    }
}

void destroyPair(Context& context, Index index) {
    State& state = context.state;
    clearManifold(state, index);
    updatePairInGraph(context, index);
    setTouching(context, index, false);
    for (std::size_t side = 0; side < 2; ++side) {
        const Index part = state.pairs[index].parts[side];
        const Index before = state.pairLinks[index].before[side];
        const Index after = state.pairLinks[index].after[side];
        (before == none ? state.parts[part].firstPair : state.pairLinks[before].after[sideOf(state, before, part)]) =
            after;
        if (after != none) state.pairLinks[after].before[sideOf(state, after, part)] = before;
    }
    if (const BodyIndex body = state.pairs[index].bodies[0]; state.bodies[body].scenery) {
        freePart(state, state.pairs[index].parts[0]);
        freeIfIdle(state, body);
    }
    state.pairs[index] = {};
    state.freePairs.push_back(index);
}

void clearManifold(State& state, Index index) {
    Pair& pair = state.pairs[index];
    pair.count = 0;
    pair.apart = 0;
    pair.tolerance = 0;
}

void updatePairInGraph(Context& context, Index index) {
    State& state = context.state;
    const Pair& pair = state.pairs[index];
    const Graph::Ends ends = endsOf(state, pair.bodies[0], pair.bodies[1]);
    setInGraph(state.graph, Graph::Kind::Contact, state.pairs, index, ends, pair.count > 0 && anyAwake(state, ends));
    if (pair.count == 0 && (!pair.sensor || pair.filtered)) setTouching(context, index, false);
}

void setTouching(Context& context, Index index, bool touching, Vec2 point, Vec2 normal) {
    State& state = context.state;
    Pair& pair = state.pairs[index];
    if (pair.touching == touching) return;
    pair.touching = touching;
    state.touches.push_back({touching ? Touch::Kind::Began : Touch::Kind::Ended, context.idOf(pair.bodies[0]),
                             context.idOf(pair.bodies[1]), point, normal, 0, pair.sensor});
    if (pair.sensor) return;
    for (const BodyIndex body : pair.bodies)
        touching ? ++state.bodies[body].constraintCount : --state.bodies[body].constraintCount;
    if (touching) state.freshPairs.push_back(index);
    pair.fresh = touching;
}

bool isFilteredByJoint(const Context& context, Slot a, Slot b) {
    if (context.state.solverJoints.empty()) return false;
    const std::vector<Slot>& ofA = context.table.states[a].joints;
    const std::vector<Slot>& ofB = context.table.states[b].joints;
    return std::ranges::any_of(ofA.size() < ofB.size() ? ofA : ofB, [&](Slot joint) {
        const JointState& def = context.joints.states[joint];
        return context.state.solverJoints[joint].made && def.b != BodyId{} &&
               std::minmax(def.a.slot, def.b.slot) == std::minmax(a, b) && !def.collide;
    });
}

}  // namespace froth::detail::wide
