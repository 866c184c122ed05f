#include "components.hpp"

#include "binding/values.hpp"
#include "tracing/tracer.hpp"

namespace froth::detail::lua {

ScriptFunction scriptFunction(Callback callback, std::string_view kind, std::optional<std::string> name) {
    std::string called = name ? std::move(*name) : join(kind, " at ", callback.anchor->site);
    return {Call::current().runtime.memory.machine(), std::move(callback), std::move(called)};
}

void runPlainly(Runtime& runtime, const World* world, const Callback& field, Block& block) {
    const BlockAccess access(block);
    runtime.run(world, Purpose::Step, [&](lua_State* lua) {
        push(lua, field);
        push(lua, access.lanes.sample(0));
        lua_call(lua, 1, 2);
        const FieldResult result = readFieldResult(lua);
        const Wrench wrench{{result.force.x.value, result.force.y.value}, result.torque.value_or(Term{}).value};
        block.addField([wrench](const Sample&) { return wrench; });
    });
}

void warnOfPlainCalls(Machine& machine, const std::string& name, const Error& why) {
    machine.warn(join(why.what(), ", so '", name,
                      "' cannot be traced, and runs as plain Lua, which is hundreds of times slower"));
}

void draw(Runtime& runtime, const Callback& drawing, const World& world, Canvas& canvas) {
    Machine& machine = runtime.machine();
    const std::scoped_lock lock(machine.mutex);
    if (!machine.drawingStopped.empty()) throw Error(machine.drawingStopped);
    runtime.beginRound();
    try {
        runtime.run(&world, Purpose::Drawing, [&](lua_State* lua) {
            Call::current().canvas = &canvas;
            push(lua, drawing);
            push(lua, world);
            pushUserdata(lua, Tag::Canvas, Units::Meters);
            lua_call(lua, 2, 0);
        });
    } catch (const Error& error) {
        if (machine.meter.stopped()) machine.drawingStopped = error.what();
        throw;
    }
}

std::optional<Error> ScriptField::trace(Runtime& runtime, const World* world) try {
    program_ = std::make_shared<const Program>(Tracer::trace(runtime, world, function_.callback));
    return std::nullopt;
} catch (const Error& why) {
    program_ = nullptr;
    return why;
}

void ScriptField::prepare(const World& world) {
    constexpr std::uint64_t stepsBetweenTrials = 60;
    ScriptGenerator::prepare(world);
    Runtime* runtime = function_.machine->runtimeIn(world);
    if (runtime == nullptr) program_ = nullptr;
    if (runtime == nullptr || world.stepCount() < nextTrial_) return;
    const std::optional<Error> why = trace(*runtime, &world);
    if (!why) return;
    if (const std::scoped_lock lock(function_.machine->mutex); function_.machine->meter.stopped()) throw Error(*why);
    nextTrial_ = world.stepCount() + stepsBetweenTrials;
    warnOfPlainCalls(*function_.machine, name(), *why);
}

void ScriptField::generateBlock(Block& block) const {
    if (program_) return program_->addTo(block);
    // With no world, it is only being sampled for a picture, and that must not run code that may change the script.
    const World* world = BlockAccess(block).lanes.world;
    if (Runtime* runtime = world != nullptr ? function_.machine->runtimeIn(*world) : nullptr)
        runPlainly(*runtime, world, function_.callback, block);
}

void ScriptElementGenerator::generate(Element& element) {
    Runtime* runtime = function_.machine->runtimeIn(element.world());
    if (runtime == nullptr) return;
    runtime->run(&element.world(), Purpose::Step, [&](lua_State* lua) {
        Call::current().element = &element;
        push(lua, function_.callback);
        pushUserdata(lua, Tag::Element, std::monostate{});
        lua_call(lua, 1, 1);
        if (vectorAt(lua, -1))
            fail(
                "it returned a force, which does nothing: call e:addForce with that, or wrap the function in "
                "field(...)");
    });
}

void ScriptPairwise::prepare(const World& world) {
    ScriptGenerator::prepare(world);
    world_ = &world;
}

void ScriptPairwise::generateAll(std::span<const Sample> elements, std::span<Vec2> forces) {
    Runtime* runtime = function_.machine->runtimeIn(*world_);
    if (runtime == nullptr) return;
    finder_.forEachPair(elements, range_, [&](std::size_t a, std::span<const std::size_t> others) {
        runtime->run(world_, Purpose::Step, [&](lua_State* lua) {
            push(lua, elements[a]);
            for (const std::size_t b : others) {
                push(lua, function_.callback);
                lua_pushvalue(lua, 1);
                push(lua, elements[b]);
                lua_call(lua, 2, 1);
                const Vec2 force = get<std::optional<Vec2>>(lua, 2).value_or(Vec2{});
                lua_settop(lua, 1);
                forces[a] += force;
                forces[b] -= force;
            }
        });
    });
}

const GeneratorType* scriptGeneratorType(const IForceGenerator& generator) {
    for (const GeneratorType* type :
         {&generatorType<ScriptField>(), &generatorType<ScriptElementGenerator>(), &generatorType<ScriptPairwise>()}) {
        if (type->type == typeid(generator)) return type;
    }
    return nullptr;
}

void ScriptBehavior::added(World& /*world*/) {
    if (!function_.callback.anchor)
        fail("'", name(), "' has left the world, and cannot be added again: add its function");
}

void ScriptBehavior::update(World& world) {
    Runtime* runtime = function_.machine->runtimeIn(world);
    if (runtime == nullptr) return removeFrom(world);
    runtime->run(&world, Purpose::Step, [&](lua_State* lua) {
        push(lua, function_.callback);
        push(lua, world);
        lua_call(lua, 1, 0);
    });
}

void ScriptDecoration::draw(const World& world, Canvas& canvas) const {
    if (Runtime* runtime = function_.machine->runtimeIn(world)) lua::draw(*runtime, function_.callback, world, canvas);
}

}  // namespace froth::detail::lua
