#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

void createPair(Context& context, Index partA, Index partB);
void destroyPair(Context& context, Index index);

/// Takes the pair's manifold away.
void empty(State& state, Index index);
/// Follows a change in whether the pair has a manifold or its bodies are awake: it enters or leaves the graph, and
/// without a manifold it stops touching.
void reseatPair(Context& context, Index index);

/// Reports the change, if it is one. `point` and `normal` matter only at a beginning.
void setTouching(Context& context, Index index, bool touching, Vec2 point = {}, Vec2 normal = {});

/// Whether a joint keeps the two from colliding.
bool areMuted(const Context& context, Slot a, Slot b);

/// The dynamic ones of two bodies. Either may be `none`.
inline Graph::Ends endsOf(const State& state, Slot a, Slot b) {
    const auto end = [&](Slot body) { return body != none && state.rigids[body].dynamic ? body : none; };
    return {end(a), end(b)};
}

/// Of the heavier to the lighter, or 0 unless both are dynamic.
inline float massRatio(const State& state, Slot a, Slot b) {
    const auto [low, high] = std::minmax(state.mobilities[a].linear, state.mobilities[b].linear);
    return low > 0 ? high / low : 0;
}

inline bool anyAwake(const State& state, Graph::Ends ends) {
    return (ends.a != none && state.rigids[ends.a].awake) || (ends.b != none && state.rigids[ends.b].awake);
}

/// Gives a constraint a seat in the graph, or takes it away. `records` has it and all others of its kind.
template <class Record>
void setSeated(Graph& graph, Graph::Kind kind, std::vector<Record>& records, Index index, Graph::Ends ends,
               bool seated) {
    Seat& seat = records[index].seat;
    if (seated == seat.taken()) return;
    if (!seated) records[graph.vacate(kind, seat, ends)].seat = seat;
    seat = seated ? graph.seat(kind, index, ends) : Seat{};
}

}  // namespace froth::detail::wide
