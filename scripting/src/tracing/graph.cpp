#include "tracing/graph.hpp"

#include <froth/detail/checks.hpp>

namespace froth::detail::lua {

float evaluate(Op op, float a, float b, float c) {
    float result = 0;
    visitOp(op, [&](auto which) { result = evaluate<which()>(a, b, c); });
    return result;
}

NodeId Graph::add(const Node& node) {
    if (const auto found = ids_.find(node); found != ids_.end()) return found->second;
    if (nodes_.size() == maxNodes) fail("it takes more than ", maxNodes, " operations");
    nodes_.push_back(node);
    return ids_[node] = static_cast<NodeId>(nodes_.size() - 1);
}

}  // namespace froth::detail::lua
