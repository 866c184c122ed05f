// Froth's values as Lua holds them. Each is plain data, since Lua's memory is copied as bare bytes.
#pragma once

#include "machine/runtime.hpp"
#include "tracing/term.hpp"

namespace froth::detail::lua {

// clang-format off
enum class Tag : std::uint8_t {
    Symbol, Bits, Vector, Color, Sample, World, Body, Joint, Particles, Particle, Handler, Input, Gamepad, Random,
    Element, Canvas, App, Knobs,
    // These hold the slot of an `Object`.
    Generator, Behavior, Emitter, Character, WorkTable, Tween, Image, Font, Path,
};
// clang-format on

inline constexpr std::size_t tagCount = static_cast<std::size_t>(Tag::Path) + 1;

/// What every userdata begins with.
struct Head {
    Tag tag;
    std::uint64_t order = 0;  ///< among the keys of a table
};

template <class T>
struct Userdata {
    Head head;
    T value;
};

struct SampleValue {
    Sample sample{};
    bool symbolic = false;
};

struct BodyValue {
    BodyId id;
    std::optional<std::uint64_t> lastTag{};  ///< from a contact, after the body was removed
};

enum class Units : std::uint8_t { Meters, Pixels };

/// Null unless it is a userdata.
inline Head* headAt(lua_State* lua, int index) {
    return lua_type(lua, index) == LUA_TUSERDATA ? static_cast<Head*>(lua_touserdata(lua, index)) : nullptr;
}

/// Null unless it has that tag.
template <class T>
T* valueAt(lua_State* lua, int index, Tag tag) {
    Head* head = headAt(lua, index);
    return head != nullptr && head->tag == tag ? &reinterpret_cast<Userdata<T>*>(head)->value : nullptr;
}

/// Throws "expected ..., but found ...".
[[noreturn]] void failExpected(lua_State* lua, int index, std::string_view what);
/// Such as "a body".
std::string_view describeTag(Tag tag);
std::string describeValue(lua_State* lua, int index);

template <class T>
T& requireValue(lua_State* lua, int index, Tag tag) {
    T* value = valueAt<T>(lua, index, tag);
    if (value == nullptr) failExpected(lua, index, describeTag(tag));
    return *value;
}

/// The key in the registry of a tag's metatable.
const void* metatableKey(Tag tag);

template <class T>
void pushUserdata(lua_State* lua, Tag tag, const T& value, std::uint64_t order = 0) {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= 8);
    std::construct_at(static_cast<Userdata<T>*>(lua_newuserdatauv(lua, sizeof(Userdata<T>), 0)),
                      Userdata<T>{{tag, order}, value});
    lua_rawgetp(lua, LUA_REGISTRYINDEX, metatableKey(tag));
    lua_setmetatable(lua, -2);
}

/// Pushes the one userdata that stands for this thing, if there is one, so that it can be the key of a table.
bool pushKnown(lua_State* lua, Tag tag, std::uint64_t serial, std::uint64_t owner = 0);
void makeKnown(lua_State* lua, Tag tag, std::uint64_t serial, std::uint64_t owner = 0);

template <class T>
void pushHandle(lua_State* lua, Tag tag, const T& value, std::uint64_t serial, std::uint64_t owner = 0) {
    if (pushKnown(lua, tag, serial, owner)) return;
    pushUserdata(lua, tag, value, serial);
    makeKnown(lua, tag, serial, owner);
}

void pushObject(lua_State* lua, Object object);
/// Null unless it holds one.
Object* objectAt(lua_State* lua, int index);

template <class T>
T& requireObject(lua_State* lua, int index, Tag tag) {
    T* object = std::get_if<T>(objectAt(lua, index));
    if (object == nullptr) failExpected(lua, index, describeTag(tag));
    return *object;
}

/// From a `vec2`, `{1, 2}` or `{x = 1, y = 2}`.
std::optional<Vector> vectorAt(lua_State* lua, int index);
std::optional<Term> termAt(lua_State* lua, int index);
/// Whether it stands for a value of each element's own, in a field that is being traced.
bool isSymbolic(lua_State* lua, int index);

/// Pushes a table's field with no metamethod, and returns its type.
int rawField(lua_State* lua, int index, const char* key);
/// Pushes one of the prelude's functions that scripts do not see.
void pushInternal(lua_State* lua, const char* name);
void pushInternals(lua_State* lua);

}  // namespace froth::detail::lua
