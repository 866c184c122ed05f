#include "machine/errors.hpp"

#include "machine/runtime.hpp"
#include "text.hpp"

#include <utility>

namespace froth::detail::lua {
namespace {

std::vector<std::string> keysOfTable(lua_State* lua) {
    std::vector<std::string> names;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) names.emplace_back(lua_tostring(lua, -2));
    }
    return names;
}

/// The globals, and the locals of the functions that are running.
std::vector<std::string> variablesIn(lua_State* lua) {
    lua_pushglobaltable(lua);
    std::vector<std::string> names = keysOfTable(lua);
    lua_pop(lua, 1);
    lua_Debug frame;
    for (int level = 0; level < 4 && lua_getstack(lua, level, &frame) != 0; ++level) {
        for (int i = 1; const char* name = lua_getlocal(lua, &frame, i); ++i, lua_pop(lua, 1)) names.emplace_back(name);
    }
    return names;
}

/// The keys of the global tables, such as `math`.
std::vector<std::string> libraryFields(lua_State* lua) {
    std::vector<std::string> names;
    for (const char* library :
         {"math", "string", "table", "coroutine", "Color", "Image", "Path", "effects", "liquids"}) {
        lua_pushglobaltable(lua);
        lua_pushstring(lua, library);
        if (lua_rawget(lua, -2) == LUA_TTABLE) std::ranges::move(keysOfTable(lua), std::back_inserter(names));
        lua_pop(lua, 2);
    }
    return names;
}

std::string adviceOn(lua_State* lua, std::string_view message) {
    for (const std::string_view kind : {"a nil value (global '", "a nil value (field '"}) {
        const std::size_t start = message.find(kind);
        if (start == std::string_view::npos || !message.ends_with("')")) continue;
        const std::string_view name = message.substr(start + kind.size(), message.size() - start - kind.size() - 2);
        for (const std::string_view absent : {"io", "os", "debug", "package", "dofile", "loadfile", "collectgarbage"}) {
            if (name == absent) return "; a toy has no such thing, since it may come from a stranger";
        }
        std::vector<std::string> names = kind.ends_with("global '") ? variablesIn(lua) : libraryFields(lua);
        std::erase(names, name);
        std::ranges::sort(names);
        if (const std::string advice = suggestion(name, names); advice.starts_with("did") && name.size() > 2)
            return "; " + advice;
    }
    return "";
}

}  // namespace

std::string currentPlace(lua_State* lua) {
    constexpr int deepestLook = 100;
    lua_Debug frame;
    for (int level = 0; level < deepestLook && lua_getstack(lua, level, &frame) != 0; ++level) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && frame.short_src != preludeName)
            return join(frame.short_src, ":", frame.currentline, ": ");
    }
    return "";
}

std::string siteOfFunction(lua_State* lua, int index) {
    lua_Debug function;
    lua_pushvalue(lua, index);
    lua_getinfo(lua, ">S", &function);
    if (function.linedefined > 0 && function.short_src != preludeName)
        return join(function.short_src, ":", function.linedefined);
    const std::string place = currentPlace(lua);
    return place.empty() ? Call::current().machine.origin.name : place.substr(0, place.size() - 2);
}

std::string messageAt(lua_State* lua, int index) {
    constexpr std::size_t longest = 2000;
    if (lua_type(lua, index) == LUA_TNUMBER) return join(currentPlace(lua), "error ", lua_tonumber(lua, index));
    if (lua_type(lua, index) != LUA_TSTRING)
        return join(currentPlace(lua), "an error whose value is a ", luaL_typename(lua, index));
    return {lua_tostring(lua, index), std::min(static_cast<std::size_t>(lua_rawlen(lua, index)), longest)};
}

std::string outOfMemory() {
    return join("the script was stopped, since it passed the limit of ", Call::current().machine.arena.capacity() >> 20,
                " MB of memory");
}

std::string explained(lua_State* lua, std::string message) {
    if (message.ends_with("not enough memory")) return currentPlace(lua) + outOfMemory();
    if (message == "C stack overflow") return currentPlace(lua) + message;
    if (message.starts_with(preludeName)) message = currentPlace(lua) + message.substr(message.find(": ") + 2);
    return lua_checkstack(lua, 5) != 0 ? message + adviceOn(lua, message) : message;
}

int explainError(lua_State* lua) {
    const std::string message = explained(lua, messageAt(lua, 1));
    lua_pushlstring(lua, message.data(), message.size());
    return 1;
}

void raise(lua_State* lua, const std::string& problem) {
    Meter& meter = Call::current().machine.meter;
    if (meter.stopped() && meter.stoppedAt.empty()) meter.stoppedAt = currentPlace(lua);
    const std::string message = (meter.stopped() ? meter.stoppedAt : currentPlace(lua)) + problem;
    lua_pushlstring(lua, message.data(), message.size());
    lua_error(lua);
    std::terminate();  // lua_error does not return, but is not declared so
}

void loadText(lua_State* lua, std::string_view text, const std::string& name) {
    const auto refuse = [&](const std::string& message) {
        lua_pushlstring(lua, message.data(), message.size());
        lua_error(lua);
    };
    if (text.starts_with(LUA_SIGNATURE)) refuse(name + ": it is bytecode, but a script must be text");
    try {
        refuseWideText(text);
    } catch (const Error& error) {
        refuse(join(name, ": ", error.what()));
    }
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);
    if (text.starts_with("#!")) text.remove_prefix(std::min(text.size(), text.find_first_of("\r\n")));
    for (std::size_t line = 1; const std::string_view each : linesOf(text)) {
        if (!isUtf8(each)) refuse(join(name, ":", line, ": this line is not UTF-8: save the file as that"));
        ++line;
    }
    if (luaL_loadbufferx(lua, text.data(), text.size(), ("@" + name).c_str(), "t") == LUA_OK) return;
    std::string message = messageAt(lua, -1);
    if (message.find("near '<\\") != std::string::npos)
        message += "; outside of quotes, Lua takes only ASCII: is that a curly quote, a long dash or an odd space?";
    refuse(message);
}

}  // namespace froth::detail::lua
