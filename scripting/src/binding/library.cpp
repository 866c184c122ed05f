#include "binding/library.hpp"

#include <froth/detail/saving.hpp>
#include "machine/errors.hpp"
#include "text.hpp"

#include <lualib.h>

namespace froth::detail::lua {

// The files of prelude/, which the build embeds.
std::string_view sandboxPrelude();
std::string_view tasksPrelude();
std::string_view libraryPrelude();

namespace {

std::string argumentName(const Function& function, int index) {
    std::string_view names = function.argumentNames;
    std::string_view name;
    for (int i = function.isMethod ? 1 : 0; i < index; ++i) name = trimmed(takeUntil(names, ","));
    return std::string(name);
}

int callChecked(lua_State* lua, const Function& function) {
    Call& call = Call::current();
    if (function.effect != Effect::None && call.tracer != nullptr) fail("it calls ", function.name);
    if (function.effect == Effect::World && call.purpose == Purpose::Drawing)
        fail(function.name, " would change the world, which a drawing cannot: use a behavior");
    const bool isOperator = function.name.starts_with("__");
    if (function.argumentNames == "def" && !function.isMethod && lua_type(lua, 1) == LUA_TNUMBER)
        fail(function.name, " takes a table: write ", function.name, "{...}, with braces");
    if (const auto most = function.argumentTypes.size();
        !isOperator && lua_gettop(lua) > static_cast<int>(most) && !function.argumentNames.ends_with("..."))
        fail(function.name, "(", function.argumentNames,
             ") was given too many arguments; a point is one, such as {0, 1}");
    int results = 0;
    try {
        results = function.call(lua);
    } catch (const Error& error) {
        const int argument = std::exchange(call.argument, 0);
        if (argument == 0 || isOperator) throw;
        if (argument == 1 && function.isMethod && std::string_view(error.what()).starts_with("expected"))
            fail(function.name, " is a method: call it with a colon, as in thing:", function.name, "(",
                 function.argumentNames, ")");
        fail(function.name, "'s ", argumentName(function, argument), ": ", error.what());
    }
    if (isOperator) return results;
    if (function.effect == Effect::World && call.worldIfAny != nullptr)
        call.machine.meter.noteThings(static_cast<std::size_t>(lastSerial(*call.worldIfAny) - call.firstSerial));
    call.machine.meter.checkTime();
    return results;
}

void pushFunction(lua_State* lua, const Function& function) {
    lua_pushlightuserdata(lua, const_cast<Function*>(&function));
    lua_pushcclosure(lua, callBound, 1);
}

}  // namespace

/// The upvalues are the group, and the table of its methods.
int indexUserdata(lua_State* lua) {
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, lua_upvalueindex(2)) != LUA_TNIL) return 1;
    return guarded(lua, [&] {
        const Group& group = *static_cast<const Group*>(lua_touserdata(lua, lua_upvalueindex(1)));
        const std::string key = lua_type(lua, 2) == LUA_TSTRING ? get<std::string>(lua, 2) : describeValue(lua, 2);
        if (group.field != nullptr && group.field(lua, key)) return 1;
        std::vector<std::string> names =
            group.fieldNames != nullptr ? group.fieldNames(lua) : std::vector<std::string>{};
        for (const Function& function : group.functions) {
            if (!function.name.starts_with("__")) names.push_back(function.name);
        }
        fail(describeTag(*group.tag), " has no ", inQuotes(key), "; ", suggestion(key, names));
    });
}

namespace {

int refuseAssignment(lua_State* lua) {
    const Tag tag = headAt(lua, 1)->tag;
    raise(lua, join(describeTag(tag), " cannot be changed by assignment; ",
                    tag == Tag::Vector || tag == Tag::Color ? "make a new one" : "call a method"));
}

int nameUserdata(lua_State* lua) {
    push(lua, describeTag(headAt(lua, 1)->tag));
    return 1;
}

int releaseObject(lua_State* lua) {
    *objectAt(lua, 1) = {};
    Call::current().runtime.freeSlots.push_back(*valueAt<std::uint32_t>(lua, 1, headAt(lua, 1)->tag));
    return 0;
}

void openClass(lua_State* lua, const Group& group) {
    const auto set = [lua](const char* name, lua_CFunction function) {
        lua_pushcfunction(lua, function);
        lua_setfield(lua, -2, name);
    };
    lua_newtable(lua);
    set("__newindex", refuseAssignment);
    set("__tostring", nameUserdata);
    if (*group.tag >= Tag::Generator) set("__gc", releaseObject);
    lua_pushboolean(lua, 0);
    lua_setfield(lua, -2, "__metatable");
    push(lua, group.name);
    lua_setfield(lua, -2, "__name");
    lua_pushlightuserdata(lua, const_cast<Group*>(&group));
    lua_newtable(lua);
    for (const Function& function : group.functions) {
        pushFunction(lua, function);
        lua_setfield(lua, function.name.starts_with("__") ? -4 : -2, function.name.c_str());
    }
    lua_pushcclosure(lua, indexUserdata, 2);
    lua_setfield(lua, -2, "__index");
    lua_rawsetp(lua, LUA_REGISTRYINDEX, metatableKey(*group.tag));
}

void openTable(lua_State* lua, const Group& group) {
    const int top = lua_gettop(lua);
    group.name == "internals" ? pushInternals(lua) : void(lua_pushglobaltable(lua));
    if (!group.name.empty() && group.name != "internals") luaL_getsubtable(lua, -1, group.name.c_str());
    for (const Function& function : group.functions) {
        pushFunction(lua, function);
        lua_setfield(lua, -2, function.name.c_str());
    }
    lua_settop(lua, top);
}

}  // namespace

Group& Library::table(const std::string& name) {
    const auto found =
        std::ranges::find_if(groups, [&](const Group& group) { return !group.tag && group.name == name; });
    return found != groups.end() ? *found : groups.emplace_back(Group{name});
}

Group& Library::methods(Tag tag) {
    const auto found = std::ranges::find(groups, std::optional(tag), &Group::tag);
    return found != groups.end() ? *found : groups.emplace_back(Group{std::string(classNameOf(tag)), tag});
}

std::string capitalized(std::string_view name) {
    std::string word(name);
    if (word[0] >= 'a' && word[0] <= 'z') word[0] = static_cast<char>(word[0] - 'a' + 'A');
    return word;
}

std::string_view classNameOf(Tag tag) {
    static constexpr std::array<std::string_view, tagCount> names{
        "Symbol",    "Bits",     "Vec2",      "Color",      "Sample",       "World",
        "Body",      "Joint",    "Particles", "ParticleId", "HandlerToken", "Input",
        "Gamepad",   "Random",   "Element",   "Canvas",     "App",          "ScriptParameters",
        "Generator", "Behavior", "Emitter",   "Character",  "WorkTable",    "Tween",
        "Image",     "Font",     "Path"};
    return names[static_cast<std::size_t>(tag)];
}

std::shared_ptr<const Library> libraryFor(const std::shared_ptr<const Registry>& registry) {
    static std::mutex mutex;
    static std::pair<std::shared_ptr<const Registry>, std::shared_ptr<Library>> latest;
    const std::scoped_lock lock(mutex);
    if (latest.first == registry) return latest.second;
    const auto library = std::make_shared<Library>();
    for (std::size_t tag = 0; tag < tagCount; ++tag) library->methods(static_cast<Tag>(tag));
    for (const auto bind : {bindMath, bindWorld, bindBodies, bindParticles, bindEffects, bindKit, bindInput,
                            bindDrawing, bindApp, bindSandbox})
        bind(*library);
    bindComponents(*library, *registry);
    latest = {registry, library};
    return library;
}

int callBound(lua_State* lua) {
    return guarded(
        lua, [&] { return callChecked(lua, *static_cast<const Function*>(lua_touserdata(lua, lua_upvalueindex(1)))); });
}

void openLibrary(lua_State* lua) {
    Machine& machine = Call::current().machine;
    machine.library = libraryFor(machine.reader.registry());
    for (const luaL_Reg& standard : {luaL_Reg{LUA_GNAME, luaopen_base},
                                     {LUA_MATHLIBNAME, luaopen_math},
                                     {LUA_TABLIBNAME, luaopen_table},
                                     {LUA_STRLIBNAME, luaopen_string},
                                     {LUA_UTF8LIBNAME, luaopen_utf8},
                                     {LUA_COLIBNAME, luaopen_coroutine}}) {
        luaL_requiref(lua, standard.name, standard.func, 1);
        lua_pop(lua, 1);
    }
    for (const Group& group : machine.library->groups) group.tag ? openClass(lua, group) : openTable(lua, group);
    for (const std::string_view part : {sandboxPrelude(), tasksPrelude(), libraryPrelude()}) {
        if (luaL_loadbufferx(lua, part.data(), part.size(), join("=", preludeName).c_str(), "t") != LUA_OK)
            lua_error(lua);
        pushInternals(lua);
        lua_call(lua, 1, 0);
    }
    // What is garbage now would be copied with every snapshot.
    lua_gc(lua, LUA_GCCOLLECT);
}

}  // namespace froth::detail::lua
