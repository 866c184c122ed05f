#include "binding/userdata.hpp"

#include <froth/character.hpp>
#include <froth/work_table.hpp>
#include "text.hpp"

namespace froth::detail::lua {
namespace {

// Only their addresses matter.
const std::array<char, tagCount> metatableKeys{};
const std::array<char, tagCount> knownKeys{};
const char internalsKey{};

/// Pushes the registry's table of that key, which is made at first use.
void pushRegistered(lua_State* lua, const void* key, bool weak) {
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, key) == LUA_TTABLE) return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    if (weak) {
        lua_newtable(lua);
        lua_pushliteral(lua, "v");
        lua_setfield(lua, -2, "__mode");
        lua_setmetatable(lua, -2);
    }
    lua_pushvalue(lua, -1);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, key);
}

void pushKnownAndKey(lua_State* lua, Tag tag, std::uint64_t serial, std::uint64_t owner) {
    pushRegistered(lua, &knownKeys[static_cast<std::size_t>(tag)], true);
    if (owner == 0) return lua_pushinteger(lua, static_cast<lua_Integer>(serial));
    lua_pushstring(lua, join(owner, ":", serial).c_str());
}

Tag tagOf(const Object& object) {
    if (const auto* held = std::get_if<BehaviorObject>(&object)) {
        const IBehavior* behavior = held->behavior.get();
        return dynamic_cast<const Emitter*>(behavior) != nullptr               ? Tag::Emitter
               : dynamic_cast<const CharacterController*>(behavior) != nullptr ? Tag::Character
               : dynamic_cast<const WorkTable*>(behavior) != nullptr           ? Tag::WorkTable
                                                                               : Tag::Behavior;
    }
    return std::holds_alternative<GeneratorObject>(object) ? Tag::Generator
           : std::holds_alternative<TweenObject>(object)   ? Tag::Tween
           : std::holds_alternative<Image>(object)         ? Tag::Image
           : std::holds_alternative<Font>(object)          ? Tag::Font
                                                           : Tag::Path;
}

}  // namespace

const void* metatableKey(Tag tag) { return &metatableKeys[static_cast<std::size_t>(tag)]; }

std::string_view describeTag(Tag tag) {
    static constexpr std::array<std::string_view, tagCount> names{"a value of the sample",
                                                                  "the sample's seed or category",
                                                                  "a vec2",
                                                                  "a color",
                                                                  "a sample",
                                                                  "the world",
                                                                  "a body",
                                                                  "a joint",
                                                                  "a set of particles",
                                                                  "a particle's id",
                                                                  "a handler",
                                                                  "the input",
                                                                  "a gamepad",
                                                                  "the world's random numbers",
                                                                  "an element",
                                                                  "a canvas",
                                                                  "the app",
                                                                  "a script's parameters",
                                                                  "a force generator",
                                                                  "a behavior",
                                                                  "an emitter",
                                                                  "a character",
                                                                  "a work table",
                                                                  "a tween",
                                                                  "an image",
                                                                  "a font",
                                                                  "a path"};
    return names[static_cast<std::size_t>(tag)];
}

std::string describeValue(lua_State* lua, int index) {
    switch (lua_type(lua, index)) {
        case LUA_TNONE:
        case LUA_TNIL:
            return "nil";
        case LUA_TBOOLEAN:
            return lua_toboolean(lua, index) != 0 ? "true" : "false";
        case LUA_TNUMBER:
            return toText(lua_tonumber(lua, index));
        case LUA_TSTRING:
            return "the text " + inQuotes(lua_tostring(lua, index));
        case LUA_TUSERDATA:
            return std::string(describeTag(isSymbolic(lua, index) && headAt(lua, index)->tag == Tag::Vector
                                               ? Tag::Symbol
                                               : headAt(lua, index)->tag));
        default:
            return join("a ", luaL_typename(lua, index));
    }
}

void failExpected(lua_State* lua, int index, std::string_view what) {
    fail("expected ", what, ", but found ", describeValue(lua, index));
}

bool pushKnown(lua_State* lua, Tag tag, std::uint64_t serial, std::uint64_t owner) {
    pushKnownAndKey(lua, tag, serial, owner);
    const bool known = lua_rawget(lua, -2) != LUA_TNIL;
    lua_remove(lua, -2);
    if (!known) lua_pop(lua, 1);
    return known;
}

void makeKnown(lua_State* lua, Tag tag, std::uint64_t serial, std::uint64_t owner) {
    pushKnownAndKey(lua, tag, serial, owner);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void pushObject(lua_State* lua, Object object) {
    Runtime& runtime = Call::current().runtime;
    const Tag tag = tagOf(object);
    pushUserdata(lua, tag, runtime.keep(std::move(object)), ++runtime.objectsMade);
}

Object* objectAt(lua_State* lua, int index) {
    const Head* head = headAt(lua, index);
    if (head == nullptr || head->tag < Tag::Generator) return nullptr;
    return &Call::current().runtime.objects[*valueAt<std::uint32_t>(lua, index, head->tag)];
}

std::optional<Term> termAt(lua_State* lua, int index) {
    if (lua_type(lua, index) == LUA_TNUMBER) return Term{static_cast<float>(lua_tonumber(lua, index))};
    const Term* symbol = valueAt<Term>(lua, index, Tag::Symbol);
    return symbol != nullptr ? std::optional(*symbol) : std::nullopt;
}

std::optional<Vector> vectorAt(lua_State* lua, int index) {
    if (const Vector* vector = valueAt<Vector>(lua, index, Tag::Vector)) return *vector;
    if (!lua_istable(lua, index)) return std::nullopt;
    index = lua_absindex(lua, index);
    const bool isList = lua_rawlen(lua, index) == 2;
    isList ? lua_rawgeti(lua, index, 1) : rawField(lua, index, "x");
    isList ? lua_rawgeti(lua, index, 2) : rawField(lua, index, "y");
    const std::optional<Term> x = termAt(lua, -2);
    const std::optional<Term> y = termAt(lua, -1);
    lua_pop(lua, 2);
    return x && y ? std::optional(Vector{*x, *y}) : std::nullopt;
}

bool isSymbolic(lua_State* lua, int index) {
    const Head* head = headAt(lua, index);
    if (head == nullptr) return false;
    if (head->tag == Tag::Vector) return valueAt<Vector>(lua, index, Tag::Vector)->symbolic();
    if (head->tag == Tag::Sample) return valueAt<SampleValue>(lua, index, Tag::Sample)->symbolic;
    return head->tag == Tag::Symbol || head->tag == Tag::Bits;
}

int rawField(lua_State* lua, int index, const char* key) {
    index = lua_absindex(lua, index);
    lua_pushstring(lua, key);
    return lua_rawget(lua, index);
}

void pushInternals(lua_State* lua) { pushRegistered(lua, &internalsKey, false); }

void pushInternal(lua_State* lua, const char* name) {
    pushInternals(lua);
    lua_getfield(lua, -1, name);
    lua_remove(lua, -2);
}

}  // namespace froth::detail::lua
