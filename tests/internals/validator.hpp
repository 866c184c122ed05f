#pragma once

#include "internals/validate.hpp"
#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// The invariants of the wide engine, between two calls of its seam. Each check throws `BrokenInvariant`.
struct Validator {
    /// Returns the box of each item, by item; an empty one for those that are not in the tree.
    static std::vector<Bounds> checkTree(const BoxTree& tree);
    /// `endsOf` gives the bodies that a member moves.
    static void checkColors(const Graph& graph, const std::function<Graph::Ends(Graph::Kind, Index)>& endsOf);

    static void checkTrees(const State& state);
    static void checkPairs(const State& state);
    static void checkScenery(const State& state, const BodyTable& table);
    static void checkGraph(const State& state);
    static void checkIslands(const State& state, const BodyTable& table, const JointTable& joints);
};

/// Null for a world on Box2D.
State* stateOf(const World& world);

}  // namespace froth::detail::wide
