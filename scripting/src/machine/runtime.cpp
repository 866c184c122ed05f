#include "machine/runtime.hpp"

#include <froth/detail/saving.hpp>
#include "binding/library.hpp"
#include "machine/errors.hpp"

namespace froth::detail::lua {
namespace {

thread_local Call* innermost = nullptr;

/// Makes a call the current one, and afterward gives the arena back to the call that it interrupted.
class CallScope {
public:
    explicit CallScope(Call& call) : lock_(call.machine.mutex), call_(call), outer_(call.machine.call) {
        const std::size_t share = call.purpose == Purpose::FirstRun ? 4 : 1;
        if (outer_ == nullptr) call.machine.meter.enter(share * limits::maxScriptInstructions);
        call.runtime.memory.moveIn();
        call.machine.call = innermost = &call;
    }
    CallScope(const CallScope&) = delete;
    CallScope& operator=(const CallScope&) = delete;
    ~CallScope() {
        innermost = outerOnThread_;
        call_.machine.call = outer_;
        outer_ != nullptr ? outer_->runtime.memory.moveIn() : call_.machine.meter.leave();
    }

private:
    std::scoped_lock<std::recursive_mutex> lock_;
    Call& call_;
    Call* outer_;
    Call* outerOnThread_ = innermost;
};

void meterHook(lua_State* lua, lua_Debug* /*event*/) {
    Call& call = Call::current();
    // After a stop it runs at every instruction, so that a loop around a pcall ends too.
    const int interval = call.machine.meter.stopped() ? 1 : hookInterval;
    if (lua_gethookcount(lua) != interval) lua_sethook(lua, meterHook, LUA_MASKCOUNT, interval);
    guarded(lua, [&] {
        try {
            call.machine.meter.spendInstructions(hookInterval);
            if (lua_Debug deepest; ++call.ticks % 64 == 0 && lua_getstack(lua, limits::maxScriptDepth, &deepest) != 0)
                call.machine.meter.stop(join("it passed the limit of ", limits::maxScriptDepth,
                                             " calls within calls: is a recursion endless?"));
        } catch (const Error&) {
            lua_sethook(lua, meterHook, LUA_MASKCOUNT, 1);
            throw;
        }
        return 0;
    });
}

int runBody(lua_State* lua) {
    const auto& body = *static_cast<const std::function<void(lua_State*)>*>(lua_touserdata(lua, 1));
    lua_pop(lua, 1);
    return guarded(lua, [&] {
        body(lua);
        return 0;
    });
}

}  // namespace

void setMeterHook(lua_State* lua) { lua_sethook(lua, meterHook, LUA_MASKCOUNT, hookInterval); }

void Knob::declare(Parameters& list) {
    std::visit([&](auto& member) { list.add(name, member, {unit, min, max}); }, value);
}

Call& Call::current() { return *innermost; }

World& Call::world() const {
    if (worldIfAny == nullptr) fail("a formula knows only its sample, s");
    return *worldIfAny;
}

Runtime::Runtime(ScriptOrigin origin, std::size_t bytes) : memory(std::make_shared<Machine>(std::move(origin), bytes)) {
    beginRound();
    run(nullptr, Purpose::FirstRun, openLibrary);
    setMeterHook(machine().main);
}

void Runtime::beginRound() const {
    const std::scoped_lock lock(machine().mutex);
    if (machine().call == nullptr) machine().meter.beginRound();
}

void Runtime::run(const World* world, Purpose purpose, const std::function<void(lua_State*)>& body) {
    // The bindings refuse to change a world that is only drawn, and the world itself refuses a generator.
    Call call{*this, machine(), const_cast<World*>(world), purpose, world != nullptr ? lastSerial(*world) : 0};
    const CallScope scope(call);
    lua_State* const lua = call.machine.main;
    const int top = lua_gettop(lua);
    if (lua_checkstack(lua, 3) == 0) fail(call.machine.origin.name, ": ", outOfMemory());
    lua_pushcfunction(lua, explainError);
    lua_pushcfunction(lua, runBody);
    lua_pushlightuserdata(lua, const_cast<std::function<void(lua_State*)>*>(&body));
    const int status = lua_pcall(lua, 1, 0, top + 1);
    const std::string message = status == LUA_OK       ? ""
                                : status == LUA_ERRMEM ? join(call.machine.origin.name, ": ", outOfMemory())
                                                       : messageAt(lua, -1);
    lua_settop(lua, top);
    if (world != nullptr) noteMade(call.firstSerial, lastSerial(*world));
    if (status != LUA_OK) throw Error(message);
}

Callback Runtime::anchor(lua_State* lua, int index) {
    if (anchors_.size() >= anchorsAtNextSweep_) {
        std::erase_if(anchors_, [lua](const auto& each) {
            if (!each.first.expired()) return false;
            luaL_unref(lua, LUA_REGISTRYINDEX, each.second);
            return true;
        });
        if (anchors_.size() >= limits::maxScriptFunctions)
            machine().meter.stop(
                join("it passed the limit of ", limits::maxScriptFunctions, " functions given to the world"));
        anchorsAtNextSweep_ = anchors_.size() + anchors_.size() / 4 + 16;
    }
    std::string site = siteOfFunction(lua, index);
    lua_pushvalue(lua, index);
    const auto made =
        std::make_shared<const Callback::Anchor>(Callback::Anchor{luaL_ref(lua, LUA_REGISTRYINDEX), std::move(site)});
    anchors_.emplace_back(made, made->reference);
    return {made};
}

std::uint32_t Runtime::keep(Object object) {
    if (freeSlots.empty()) {
        freeSlots.push_back(static_cast<std::uint32_t>(objects.size()));
        objects.emplace_back();
    }
    const std::uint32_t slot = freeSlots.back();
    freeSlots.pop_back();
    objects[slot] = std::move(object);
    return slot;
}

void Runtime::noteMade(std::uint64_t after, std::uint64_t upTo) {
    if (after == upTo) return;
    for (; !made_.empty() && made_.back().upTo >= after; made_.pop_back()) after = std::min(after, made_.back().after);
    made_.push_back({after, upTo});
}

void Runtime::noteMade(const std::shared_ptr<IForceGenerator>& generator) {
    if (madeGenerators.size() >= generatorsAtNextSweep_) {
        std::erase_if(madeGenerators, [](const auto& each) { return each.expired(); });
        generatorsAtNextSweep_ = 2 * madeGenerators.size() + 16;
    }
    madeGenerators.push_back(generator);
}

bool Runtime::made(std::uint64_t serial) const {
    const auto found = std::ranges::lower_bound(made_, serial, {}, &SerialRange::upTo);
    return found != made_.end() && found->after < serial;
}

void Runtime::adopt(World& fork) {
    const auto trade = [&fork](auto& pointer) {
        if (auto own = fork.own(pointer)) pointer = std::move(own);
    };
    for (Object& object : objects) {
        if (auto* generator = std::get_if<GeneratorObject>(&object)) trade(generator->stored.object);
        if (auto* behavior = std::get_if<BehaviorObject>(&object)) trade(behavior->behavior);
    }
    for (std::weak_ptr<IForceGenerator>& generator : madeGenerators) generator = fork.own(generator.lock());
    const std::uint64_t before = lastSerial(fork);
    handlers.listenAgain(fork, memory.machine());
    noteMade(before, lastSerial(fork));
    isFork = true;
}

}  // namespace froth::detail::lua
