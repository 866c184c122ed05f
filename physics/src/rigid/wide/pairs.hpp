#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

void createPair(Context& context, Index partA, Index partB);
void destroyPair(Context& context, Index index);

/// Takes the pair's manifold away.
void clearManifold(State& state, Index index);
/// Follows a change in whether the pair has a manifold or its bodies are awake: it enters or leaves the graph, and
/// without a manifold it stops touching.
void updatePairInGraph(Context& context, Index index);

/// Reports the change, if it is one. `point` and `normal` matter only at a beginning.
void setTouching(Context& context, Index index, bool touching, Vec2 point = {}, Vec2 normal = {});

/// Whether a joint keeps the two from colliding.
bool isFilteredByJoint(const Context& context, Slot a, Slot b);

/// The dynamic ones of two bodies. Either may be `none`.
inline Graph::Ends endsOf(const State& state, BodyIndex a, BodyIndex b) {
    const auto end = [&](BodyIndex body) { return body != none && state.bodies[body].dynamic ? body : none; };
    return {end(a), end(b)};
}

/// Of the heavier to the lighter, or 0 unless both are dynamic.
inline float massRatio(const State& state, BodyIndex a, BodyIndex b) {
    const auto [low, high] = std::minmax(state.inverseMasses[a].linear, state.inverseMasses[b].linear);
    return low > 0 ? high / low : 0;
}

/// Whether the first body gives way to the second, which is scenery, or is held by joints, or else is heavier.
inline bool yieldsTo(const State& state, BodyIndex body, BodyIndex other) {
    const auto firmness = [&](BodyIndex row) {
        return std::tuple(!state.bodies[row].dynamic, state.bodies[row].jointCount > 0,
                          -state.inverseMasses[row].linear);
    };
    return firmness(body) < firmness(other);
}

inline BodyIndex yielderOf(const State& state, const Pair& pair) {
    return pair.bodies[yieldsTo(state, pair.bodies[0], pair.bodies[1]) ? 0 : 1];
}

inline bool anyAwake(const State& state, Graph::Ends ends) {
    return (ends.a != none && state.bodies[ends.a].awake) || (ends.b != none && state.bodies[ends.b].awake);
}

/// Adds a constraint to the graph, or removes it. `records` has it and all others of its kind.
template <class Record>
void setInGraph(Graph& graph, Graph::Kind kind, std::vector<Record>& records, Index index, Graph::Ends ends,
                bool wanted) {
    GraphPosition& position = records[index].position;
    if (wanted == position.inGraph()) return;
    if (!wanted) records[graph.remove(kind, position, ends)].position = position;
    position = wanted ? graph.add(kind, index, ends) : GraphPosition{};
}

}  // namespace froth::detail::wide
