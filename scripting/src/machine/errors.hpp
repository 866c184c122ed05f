// How errors cross between Lua and C++, and what they say.
#pragma once

#include <lua.h>

#include <exception>
#include <string>

namespace froth::detail::lua {

/// The name of the Lua that Froth brings. Its lines are left out of messages.
inline constexpr std::string_view preludeName = "(built in)";

/// Such as "toy.lua:8: ", for the innermost of the user's own functions that is running; empty if there is none.
std::string currentPlace(lua_State* lua);
/// Such as "toy.lua:8", for the function at that index.
std::string siteOfFunction(lua_State* lua, int index);
/// The error value at that index, as text.
std::string messageAt(lua_State* lua, int index);
/// One of Lua's messages with the user's line and, for a misspelled name, a suggestion.
std::string explained(lua_State* lua, std::string message);
/// The same as the message handler of a protected call.
int explainError(lua_State* lua);
std::string outOfMemory();

[[noreturn]] void raise(lua_State* lua, const std::string& problem);

/// Runs C++ for Lua, which would lose the text of an exception. Lua's own errors are no `std::exception`, and pass.
template <class Action>
int guarded(lua_State* lua, const Action& action) {
    std::string problem;
    try {
        return action();
    } catch (const std::exception& error) {
        problem = error.what();
    }
    raise(lua, problem);
}

/// Pushes the function of a Lua text. It throws if that is bytecode, not UTF-8, or not Lua.
void loadText(lua_State* lua, std::string_view text, const std::string& name);

}  // namespace froth::detail::lua
