#pragma once

#include <froth/block.hpp>
#include "tracing/graph.hpp"

#include <optional>

namespace froth::detail::lua {

/// A graph laid out to run: one loop over a block for each node. It never touches Lua, so any thread can run it.
class Program {
public:
    /// Of the force's two parts and, if there is one, the torque.
    Program(const Graph& graph, const std::vector<NodeId>& results);

    void addTo(Block& block) const;

private:
    struct Instruction {
        Node node;
        NodeId result = 0;
        std::uint32_t place = 0;  ///< among the registers, or among the uniforms
        bool uniform = false;     ///< whether it is the same in every lane
    };
    class Run;

    std::vector<Instruction> instructions_;
    std::vector<NodeId> results_;
    std::size_t nodeCount_ = 0;
    std::uint32_t registers_ = 0;
    std::uint32_t uniforms_ = 0;
};

}  // namespace froth::detail::lua
