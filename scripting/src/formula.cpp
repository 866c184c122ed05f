#include <froth/formula.hpp>

#include "binding/values.hpp"
#include "components.hpp"
#include "machine/errors.hpp"
#include "tracing/tracer.hpp"

namespace froth {

using namespace detail;
using namespace detail::lua;

/// It reads nothing that changes, so it is traced once. Only one that cannot be keeps its Lua.
struct LuaFormula::Compiled {
    std::shared_ptr<const Program> program;
    std::optional<Runtime> runtime;
    Callback function;
};

LuaFormula::LuaFormula(std::string expression) : text_(std::move(expression)), compiled_(std::make_unique<Compiled>()) {
    // The registry makes this one, and a new Lua state reads the registry.
    if (text_ == "vec2(0, 0)") {
        Graph graph;
        compiled_->program = std::make_shared<const Program>(graph, std::vector(2, graph.constant(0)));
        return;
    }
    constexpr std::size_t memory = 2 << 20;
    Runtime& runtime = compiled_->runtime.emplace(ScriptOrigin{.name = "formula"}, memory);
    runtime.run(nullptr, Purpose::Step, [&](lua_State* lua) {
        loadText(lua, join("local s = ... return ", text_), "formula");
        compiled_->function = runtime.anchor(lua, lua_gettop(lua));
    });
    try {
        compiled_->program = std::make_shared<const Program>(Tracer::trace(runtime, nullptr, compiled_->function));
        compiled_->runtime.reset();
    } catch (const Error& why) {
        // A mistake shows in a plain call too. It is made on a copy, since it may change what the formula keeps.
        Runtime(runtime).run(nullptr, Purpose::Step, [&](lua_State* lua) {
            push(lua, compiled_->function);
            push(lua, Sample{.position = {1, 2}, .velocity = {3, 4}, .radius = 1, .timeStep = 1.0f / 60});
            lua_call(lua, 1, 2);
            readFieldResult(lua);
        });
        warnOfPlainCalls(runtime.machine(), text_, why);
    }
}

LuaFormula::LuaFormula(const LuaFormula& other)
    : IField(other), text_(other.text_), compiled_(std::make_unique<Compiled>(*other.compiled_)) {}
LuaFormula::LuaFormula(LuaFormula&& other) noexcept = default;
LuaFormula& LuaFormula::operator=(const LuaFormula& other) { return *this = LuaFormula(other); }
LuaFormula& LuaFormula::operator=(LuaFormula&& other) noexcept = default;
LuaFormula::~LuaFormula() = default;

bool LuaFormula::runsInBlocks() const { return compiled_->program != nullptr; }

void LuaFormula::prepare(const World& /*world*/) {
    if (compiled_->runtime) compiled_->runtime->beginRound();
}

void LuaFormula::generateBlock(Block& block) const {
    if (compiled_->program) return compiled_->program->addTo(block);
    if (BlockAccess(block).lanes.world != nullptr) runPlainly(*compiled_->runtime, nullptr, compiled_->function, block);
}

std::string LuaFormula::name() const { return "Formula"; }

void LuaFormula::parameters(Parameters& list) {
    std::string typed = text_;
    list.add({}, typed);
    if (typed != text_) *this = LuaFormula(std::move(typed));
}

}  // namespace froth
