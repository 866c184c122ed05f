// What the prelude needs of C++ to keep a script in bounds, and the same on every system.

#include "binding/library.hpp"
#include "machine/errors.hpp"
#include "text.hpp"

#include <iostream>

namespace froth::detail::lua {
namespace {

/// Numbers and text by their value, and the rest in order of creation. None of it depends on an address.
using KeyOrder = std::tuple<int, double, double, std::uint64_t, std::string_view>;

KeyOrder orderOf(lua_State* lua, int index) {
    const auto serial = [](const void* allocation) {
        if (!Call::current().machine.arena.holds(allocation))
            fail("a table whose key is one of Lua's own functions has no order");
        return Arena::serialOf(allocation);
    };
    switch (lua_type(lua, index)) {
        case LUA_TNUMBER:
            return {0, lua_tonumber(lua, index), 0, static_cast<std::uint64_t>(lua_tointeger(lua, index)), {}};
        case LUA_TSTRING:
            return {1, 0, 0, 0, get<std::string_view>(lua, index)};
        case LUA_TBOOLEAN:
            return {2, lua_toboolean(lua, index) != 0 ? 1.0 : 0.0, 0, 0, {}};
        case LUA_TTHREAD:
            return {3, 0, 0, serial(lua_getextraspace(lua_tothread(lua, index))), {}};
        case LUA_TUSERDATA: {
            const Head& head = *headAt(lua, index);
            if (head.tag < Tag::World)
                fail("a table whose key is ", describeTag(head.tag),
                     " has no order, and no two such keys are the same");
            const ParticleId* particle = valueAt<ParticleId>(lua, index, Tag::Particle);
            return {4,
                    static_cast<double>(head.tag),
                    particle != nullptr ? static_cast<double>(particle->set.serial) : 0,
                    head.order,
                    {}};
        }
        default:
            return {3, 0, 0, serial(lua_topointer(lua, index)), {}};
    }
}

void requireTable(const Raw& table) {
    if (!lua_istable(table.lua, table.index)) failExpected(table.lua, table.index, "a table");
}

Pushed<> orderedKeys(Raw table) {
    lua_State* lua = table.lua;
    requireTable(table);
    std::vector<std::pair<KeyOrder, lua_Integer>> order;
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_pop(lua, 1);
        order.emplace_back(orderOf(lua, 3), std::ssize(order) + 1);
        lua_pushvalue(lua, 3);
        lua_rawseti(lua, 2, order.back().second);
    }
    std::ranges::sort(order);
    lua_createtable(lua, static_cast<int>(order.size()), 0);
    for (lua_Integer place = 0; const auto& [key, from] : order) {
        lua_rawgeti(lua, 2, from);
        lua_rawseti(lua, 3, ++place);
    }
    return {};
}

/// As Lua's `next`, in that order. Each call looks at all the keys.
Pushed<> orderedNext(Raw table, Raw after) {
    lua_State* lua = table.lua;
    requireTable(table);
    const KeyOrder last = after.isNil() ? KeyOrder{-1, 0, 0, 0, {}} : orderOf(lua, 2);
    const KeyOrder none{std::numeric_limits<int>::max(), 0, 0, 0, {}};
    KeyOrder best = none;
    lua_settop(lua, 3);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (const KeyOrder key = orderOf(lua, 4); key > last && key < best) {
            best = key;
            lua_copy(lua, 4, 3);
        }
    }
    if (best == none) return {1};
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return {2};
}

void print(std::string_view line) {
    constexpr std::size_t longest = 10'000;
    const Call& call = Call::current();
    // What a print costs is not in Lua's instructions, and an endless loop of them should end soon too.
    call.machine.meter.spendInstructions(1000 + 10 * std::min(line.size(), longest));
    if (!call.runtime.isFork && !call.machine.loading.quiet) std::cerr << join(line.substr(0, longest), "\n");
}

void bindChecks(Group& internals) {
    internals.reads(
        "fail", [](std::string_view message) { fail(message); }, "message");
    internals.reads("checkTime", [] {});
    internals.reads(
        "failUnknownKey",
        [](Raw table, Raw key) {
            lua_State* lua = table.lua;
            if (lua_type(lua, key.index) != LUA_TSTRING) return;
            std::vector<std::string> names;
            for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
                if (lua_type(lua, -2) == LUA_TSTRING) names.emplace_back(lua_tostring(lua, -2));
            }
            std::ranges::sort(names);
            fail("this table has no ", inQuotes(key.as<std::string_view>()), "; ",
                 suggestion(key.as<std::string_view>(), names));
        },
        "table, key");
    internals.acts(
        "explain",
        [](Raw thread, Raw error) {
            lua_State* failed = lua_tothread(thread.lua, thread.index);
            if (lua_checkstack(failed, 1) == 0) return messageAt(error.lua, error.index);
            lua_xmove(error.lua, failed, 1);
            return explained(failed, messageAt(failed, -1));
        },
        "thread, error");
    internals.acts(
        "allowInTraces",
        [](Raw function) {
            if (const lua_CFunction pure = lua_tocfunction(function.lua, function.index))
                Call::current().machine.pureFunctions.push_back(pure);
        },
        "function");
}

}  // namespace

void bindSandbox(Library& library) {
    Group& internals = library.internals();
    bindChecks(internals);
    internals.reads("orderedKeys", orderedKeys, "table");
    internals.reads("next", orderedNext, "table, key");
    internals.acts("print", print, "line");
    internals.acts(
        "loadModule",
        [](Raw name) {
            const std::string file = moduleFile(name.as<std::string_view>());
            loadText(name.lua, readFile(Call::current().machine.locate(file)), file);
            return Pushed<>{};
        },
        "name");
    internals.acts(
        "singletons",
        [](Raw any) {
            pushHandle(any.lua, Tag::World, std::monostate{}, 0);
            pushHandle(any.lua, Tag::App, AppValue{}, 0);
            return Pushed<>{2};
        },
        "none");
    internals.changes(
        "wait",
        [](std::optional<double> seconds) {
            const World& world = Call::current().world();
            if (!(seconds.value_or(0) >= 0)) fail("the time to wait is ", *seconds, ", but must be at least 0 s");
            constexpr double rounding = 1e-3;  // of a step
            const double steps = std::clamp(std::ceil(seconds.value_or(0) / world.timeStep() - rounding), 1.0, 1e15);
            return world.stepCount() + static_cast<std::uint64_t>(steps);
        },
        "seconds");
}

}  // namespace froth::detail::lua
