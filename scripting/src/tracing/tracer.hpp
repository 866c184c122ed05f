#pragma once

#include "machine/runtime.hpp"
#include "tracing/program.hpp"
#include "tracing/term.hpp"

namespace froth::detail::lua {

/// Runs a field on symbols, once for each way through its branches, and records the arithmetic.
///
/// Metamethods see arithmetic and `<`, but not `==`, indexing or assignment. So a hook looks at each instruction before
/// it runs, and at each call into C, and refuses what a graph could not do alike for every element.
class Tracer {
public:
    static constexpr std::size_t maxPaths = 64;
    static constexpr std::size_t maxInstructions = 200'000;

    /// Throws an `Error` with the line that it cannot follow. The script is left as it was, either way.
    static Program trace(Runtime& runtime, const World* world, const Callback& field);

    Term record(Op op, Term a, Term b, Term c);
    bool decide(NodeId comparison);

private:
    struct Decision {
        NodeId comparison;
        bool answer;
    };
    /// The force's two parts, and the torque.
    using Result = std::array<NodeId, 3>;

    Tracer(lua_State* lua, const Callback& field);
    NodeId nodeOf(Term term) { return term.symbolic() ? term.node : graph_.constant(term.value); }
    /// Of all paths that begin with these decisions.
    Result explore(std::vector<Decision> given);
    static void hook(lua_State* lua, lua_Debug* event);
    void checkInstruction(lua_State* lua, const lua_Debug& event);
    static void checkCall(lua_State* lua, lua_Debug& event);

    lua_State* lua_;
    const Callback& field_;
    Graph graph_;
    std::vector<Decision> path_;
    std::size_t paths_ = 1;
    std::size_t instructions_ = 0;
    std::uint64_t lastOldSerial_;
    bool turns_ = false;
};

/// What a field has left on the stack as its two results.
struct FieldResult {
    Vector force;
    std::optional<Term> torque;
};
FieldResult readFieldResult(lua_State* lua);

}  // namespace froth::detail::lua
