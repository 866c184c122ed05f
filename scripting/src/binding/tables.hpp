// Lua's tables go through the reader of scene files, and so have its keys, checks and suggestions.
#pragma once

#include "binding/userdata.hpp"

namespace froth::detail::lua {

/// In a table, the values that have no key get the names in `positions`, in order.
Json toJson(lua_State* lua, int index, std::span<const std::string> positions = {});
void pushJson(lua_State* lua, const Json& json);

/// Calls `read` with a value as JSON. An error names the place in it, in Lua's spelling.
void readValue(lua_State* lua, int index, const std::function<void(Reader&, const Json&)>& read,
               std::span<const std::string> positions = {});
/// The same for JSON that is made already.
void readJson(const Json& json, const std::function<void(Reader&, const Json&)>& read);

/// The outermost keys.
std::vector<std::string> keysOf(const Declaration& declaration);
/// Pushes a table of the parameters. Reading a key that it lacks is an error, unless some are nil.
void pushTable(lua_State* lua, const Declaration& declaration);
/// Pushes one of them; false if there is none of that name.
bool pushParameter(lua_State* lua, const Declaration& declaration, std::string_view name);
/// Sets one from a Lua value. If that is refused, it is left as it was.
void setParameter(lua_State* lua, const Declaration& declaration, const std::string& name, int index);

/// A generator that the script holds, or one that is spelled as in a file.
struct ForceInTable {
    GeneratorObject* held = nullptr;
    GeneratorObject made{};
    ForceOptions options{};

    [[nodiscard]] GeneratorObject& object() { return held != nullptr ? *held : made; }
};
ForceInTable readForce(Reader& reader, const Json& json);

}  // namespace froth::detail::lua
