#include "tracing/tracer.hpp"

#include "binding/library.hpp"
#include "binding/values.hpp"
#include "machine/errors.hpp"

namespace froth::detail::lua {
namespace {

/// The instruction that a hook comes before. Lua's API does not give it, so this reads the frame, whose beginning is
/// the same in every 5.4 release. The tests of what cannot be traced would fail with any other.
struct Instruction {
    enum Code : std::uint8_t {
        SetUpvalue = 10,
        GetTable = 12,
        SetUpvalueField = 15,
        SetTable = 16,
        SetIndex = 17,
        SetField = 18,
        Equal = 57,
        EqualConstant = 60,
        EqualInteger = 61,
    };

    explicit Instruction(const lua_Debug& event) {
        struct Frame {
            std::array<void*, 4> functionTopAndNeighbors;
            const std::uint32_t* nextInstruction;
        } frame{};
        std::memcpy(&frame, event.i_ci, sizeof frame);
        const std::uint32_t bits = frame.nextInstruction[-1];
        const auto indexAt = [bits](int shift) { return static_cast<int>((bits >> shift) & 0xff) + 1; };
        code = bits & 0x7f;
        a = indexAt(7);
        b = indexAt(16);
        c = indexAt(24);
    }

    std::uint32_t code;
    int a, b, c;  ///< its registers, as indices of the stack
};

Tracer& currentTracer() {
    Tracer* tracer = Call::current().tracer;
    if (tracer == nullptr) fail("a value of a field's sample cannot be used outside of that field");
    return *tracer;
}

}  // namespace

Term apply(Op op, Term a, Term b, Term c) {
    if (!a.symbolic() && !b.symbolic() && !c.symbolic()) return {evaluate(op, a.value, b.value, c.value)};
    return currentTracer().record(op, a, b, c);
}

Term inputTerm(Op op) { return currentTracer().record(op, {}, {}, {}); }

bool decide(Term comparison) {
    return comparison.symbolic() ? currentTracer().decide(comparison.node) : comparison.value != 0;
}

FieldResult readFieldResult(lua_State* lua) {
    int force = lua_gettop(lua) - 1;
    if (lua_istable(lua, force) && lua_rawlen(lua, force) == 0) {
        const bool hasForce = rawField(lua, force, "force") != LUA_TNIL;
        const bool hasTorque = rawField(lua, force, "torque") != LUA_TNIL;
        if (hasForce || hasTorque) force += 2;
    }
    FieldResult result;
    if (!lua_isnil(lua, force)) {
        const std::optional<Vector> vector = vectorAt(lua, force);
        if (!vector)
            fail("a field must return a force, such as vec2(0, 1), but this one returned ", describeValue(lua, force));
        result.force = *vector;
    }
    if (!lua_isnil(lua, force + 1)) result.torque = get<Term>(lua, force + 1);
    return result;
}

Tracer::Tracer(lua_State* lua, const Callback& field)
    : lua_(lua), field_(field), lastOldSerial_(Call::current().machine.arena.lastSerial()) {}

Program Tracer::trace(Runtime& runtime, const World* world, const Callback& field) {
    std::optional<Program> program;
    runtime.run(world, Purpose::Step, [&](lua_State* lua) {
        Tracer tracer(lua, field);
        struct Watch {
            lua_State* lua;
            ~Watch() {
                setMeterHook(lua);
                Call::current().tracer = nullptr;
            }
        } const watch{lua};
        Call::current().tracer = &tracer;
        lua_sethook(lua, hook, LUA_MASKCOUNT | LUA_MASKCALL, 1);
        const Result result = tracer.explore({});
        program.emplace(tracer.graph_, std::vector(result.begin(), result.end() - (tracer.turns_ ? 0 : 1)));
    });
    return std::move(*program);
}

Term Tracer::record(Op op, Term a, Term b, Term c) {
    Node node{op};
    const std::array terms{a, b, c};
    for (std::size_t i = 0; i < operandsOf(op); ++i) node.operands[i] = nodeOf(terms[i]);
    return {0, graph_.add(node)};
}

bool Tracer::decide(NodeId comparison) {
    if (const auto known = std::ranges::find(path_, comparison, &Decision::comparison); known != path_.end())
        return known->answer;
    if (++paths_ > maxPaths) fail("its branches make more than ", maxPaths, " paths");
    path_.push_back({comparison, true});
    return true;
}

Tracer::Result Tracer::explore(std::vector<Decision> given) {
    const std::size_t fixed = given.size();
    path_ = std::move(given);
    const int top = lua_gettop(lua_);
    push(lua_, field_);
    pushUserdata(lua_, Tag::Sample, SampleValue{.symbolic = true});
    lua_call(lua_, 1, 2);
    const FieldResult wrench = readFieldResult(lua_);
    lua_settop(lua_, top);
    turns_ = turns_ || wrench.torque;
    Result result{nodeOf(wrench.force.x), nodeOf(wrench.force.y), nodeOf(wrench.torque.value_or(Term{}))};

    for (std::vector<Decision> path = path_; path.size() > fixed; path.pop_back()) {
        path.back().answer = false;
        const Result otherwise = explore(path);
        for (std::size_t i = 0; i < result.size(); ++i) {
            if (result[i] != otherwise[i])
                result[i] = graph_.add({Op::Select, {path.back().comparison, result[i], otherwise[i]}});
        }
    }
    return result;
}

void Tracer::hook(lua_State* lua, lua_Debug* event) {
    Tracer* tracer = Call::current().tracer;
    guarded(lua, [&] {
        event->event == LUA_HOOKCOUNT ? tracer->checkInstruction(lua, *event) : checkCall(lua, *event);
        return 0;
    });
}

void Tracer::checkInstruction(lua_State* lua, const lua_Debug& event) {
    if (++instructions_ > maxInstructions) fail("it takes more than ", maxInstructions, " instructions");
    if (instructions_ % hookInterval == 0) Call::current().machine.meter.checkTime();
    const Instruction next(event);
    const auto isOwnTable = [&](int index) {
        return lua_istable(lua, index) && Arena::serialOf(lua_topointer(lua, index)) > lastOldSerial_;
    };
    const bool compares = next.code == Instruction::Equal || next.code == Instruction::EqualConstant ||
                          next.code == Instruction::EqualInteger;
    if (compares && (isSymbolic(lua, next.a) || (next.code == Instruction::Equal && isSymbolic(lua, next.b))))
        fail("it uses == or ~= on a value of the sample; write equal(a, b) instead");
    if ((next.code == Instruction::GetTable && isSymbolic(lua, next.c)) ||
        (next.code == Instruction::SetTable && isSymbolic(lua, next.b)))
        fail("it uses a value of the sample as the key of a table");
    const bool setsInTable = next.code >= Instruction::SetTable && next.code <= Instruction::SetField;
    if (next.code == Instruction::SetUpvalue || next.code == Instruction::SetUpvalueField ||
        (setsInTable && !isOwnTable(next.a)))
        fail("it changes a variable or a table that is not its own");
}

void Tracer::checkCall(lua_State* lua, lua_Debug& event) {
    lua_getinfo(lua, "fn", &event);
    const lua_CFunction function = lua_tocfunction(lua, -1);
    lua_pop(lua, 1);
    // Froth's own know about tracing. The last is what explains an error.
    if (function == nullptr || function == callBound || function == indexUserdata || function == explainError) return;
    const std::string name = event.name != nullptr ? event.name : "a function of Lua's";
    if (std::ranges::count(Call::current().machine.pureFunctions, function) == 0) fail("it calls ", name);
    // `select` only counts or hands on all but its first argument.
    const int read = function == Call::current().machine.pureFunctions.front() ? 1 : lua_gettop(lua);
    for (int i = 1; i <= read; ++i) {
        if (isSymbolic(lua, i)) fail("it passes a value of the sample to ", name);
    }
}

}  // namespace froth::detail::lua
