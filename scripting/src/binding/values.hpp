// `get` and `push`: each C++ type from Lua's stack, and onto it.
#pragma once

#include <froth/work_table.hpp>
#include "binding/lists.hpp"
#include "binding/tables.hpp"

namespace froth::detail::lua {

/// A place in a list, which Lua counts from 1.
struct Index {
    std::size_t fromZero = 0;
};

/// An argument that the function reads by itself.
struct Raw {
    lua_State* lua;
    int index;

    template <class T>
    [[nodiscard]] decltype(auto) as() const;
    [[nodiscard]] bool is(Tag tag) const { return headAt(lua, index) != nullptr && headAt(lua, index)->tag == tag; }
    [[nodiscard]] bool isNil() const { return lua_isnoneornil(lua, index); }
    [[nodiscard]] bool isFunction() const { return lua_isfunction(lua, index); }
};

/// The same, with a type for the annotations.
template <class Shown>
struct RawAs : Raw {};

/// Results that the function has pushed by itself.
template <class Shown = Raw>
struct Pushed {
    int count = 1;
};
template <class T>
inline constexpr bool isPushed = false;
template <class Shown>
inline constexpr bool isPushed<Pushed<Shown>> = true;

struct AppValue {};

template <class T, class... Among>
concept OneOf = (std::same_as<T, Among> || ...);
template <class T>
concept Optional = requires(T value) {
    value.has_value();
};
template <class T>
concept Sequence = std::ranges::range<T> && !std::convertible_to<T, std::string_view>;
template <class T>
concept BoundBehavior = OneOf<T, Emitter, CharacterController, WorkTable>;

template <BoundBehavior T>
constexpr Tag tagOfBehavior = std::same_as<T, Emitter>     ? Tag::Emitter
                              : std::same_as<T, WorkTable> ? Tag::WorkTable
                                                           : Tag::Character;

std::int64_t getWhole(lua_State* lua, int index, std::int64_t least, std::int64_t most);
std::size_t getChoice(lua_State* lua, int index, std::span<const std::string_view> names);
Vec2 getPoint(lua_State* lua, int index);
Color getColor(lua_State* lua, int index);
Body getBody(lua_State* lua, int index);
Painter getPainter(lua_State* lua, int index);
Element& getElement(lua_State* lua, int index);

template <class T>
decltype(auto) get(lua_State* lua, int index) {
    using std::same_as;
    if constexpr (std::derived_from<T, Raw>) {
        T raw{};
        static_cast<Raw&>(raw) = {lua, index};
        return raw;
    } else if constexpr (same_as<T, bool>) {
        if (!lua_isboolean(lua, index)) failExpected(lua, index, "true or false");
        return lua_toboolean(lua, index) != 0;
    } else if constexpr (std::floating_point<T>) {
        if (lua_type(lua, index) != LUA_TNUMBER) failExpected(lua, index, "a number");
        return static_cast<T>(lua_tonumber(lua, index));
    } else if constexpr (std::integral<T>) {
        using Widest = std::conditional_t<sizeof(T) == 8, std::int64_t, T>;
        return static_cast<T>(getWhole(lua, index, std::numeric_limits<T>::min(), std::numeric_limits<Widest>::max()));
    } else if constexpr (same_as<T, Index>) {
        return Index{static_cast<std::size_t>(getWhole(lua, index, 1, std::numeric_limits<int>::max()) - 1)};
    } else if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(getChoice(lua, index, namesOf(T{})));
    } else if constexpr (OneOf<T, std::string, std::string_view>) {
        if (lua_type(lua, index) != LUA_TSTRING) failExpected(lua, index, "text in quotes");
        return T(lua_tostring(lua, index), static_cast<std::size_t>(lua_rawlen(lua, index)));
    } else if constexpr (Optional<T>) {
        return lua_isnoneornil(lua, index) ? T{} : T(get<typename T::value_type>(lua, index));
    } else if constexpr (same_as<T, Term>) {
        const std::optional<Term> term = termAt(lua, index);
        if (!term) failExpected(lua, index, "a number");
        return Term(*term);
    } else if constexpr (same_as<T, Vector>) {
        const std::optional<Vector> vector = vectorAt(lua, index);
        if (!vector) failExpected(lua, index, "a vec2, or two numbers such as {0, 1}");
        return Vector(*vector);
    } else if constexpr (same_as<T, Bits>) {
        const Bits* bits = valueAt<Bits>(lua, index, Tag::Bits);
        // Through a type that depends on T, or Clang 14 wants this function's result before it is known.
        using Word = std::enable_if_t<same_as<T, Bits>, std::uint32_t>;
        return bits != nullptr ? Bits(*bits) : Bits{{std::bit_cast<float>(get<Word>(lua, index))}};
    } else if constexpr (same_as<T, Vec2>) {
        return getPoint(lua, index);
    } else if constexpr (same_as<T, Color>) {
        return getColor(lua, index);
    } else if constexpr (same_as<T, World>) {
        requireValue<std::monostate>(lua, index, Tag::World);
        return Call::current().world();
    } else if constexpr (OneOf<T, Body, ConstBody>) {
        return getBody(lua, index);
    } else if constexpr (same_as<T, BodyId>) {
        return getBody(lua, index).id();
    } else if constexpr (OneOf<T, Joint, ConstJoint>) {
        return Call::current().world().joint(requireValue<JointId>(lua, index, Tag::Joint));
    } else if constexpr (OneOf<T, Particles, ConstParticles>) {
        return Call::current().world().particles(requireValue<ParticlesId>(lua, index, Tag::Particles));
    } else if constexpr (same_as<T, ParticleId>) {
        return ParticleId(requireValue<ParticleId>(lua, index, Tag::Particle));
    } else if constexpr (same_as<T, Input>) {
        requireValue<std::monostate>(lua, index, Tag::Input);
        return Call::current().world().input();
    } else if constexpr (same_as<T, Gamepad>) {
        return Call::current().world().input().gamepad(requireValue<Index>(lua, index, Tag::Gamepad).fromZero);
    } else if constexpr (same_as<T, Random>) {
        requireValue<std::monostate>(lua, index, Tag::Random);
        return Call::current().world().random();
    } else if constexpr (same_as<T, AppValue>) {
        return AppValue(requireValue<AppValue>(lua, index, Tag::App));
    } else if constexpr (same_as<T, Element>) {
        return getElement(lua, index);
    } else if constexpr (same_as<T, Painter>) {
        return getPainter(lua, index);
    } else if constexpr (same_as<T, Canvas>) {
        getPainter(lua, index);
        return *Call::current().canvas;
    } else if constexpr (same_as<T, Callback>) {
        if (!lua_isfunction(lua, index)) failExpected(lua, index, "a function");
        return Call::current().runtime.anchor(lua, index);
    } else if constexpr (same_as<T, GeneratorObject>) {
        return requireObject<T>(lua, index, Tag::Generator);
    } else if constexpr (same_as<T, std::shared_ptr<IForceGenerator>>) {
        return T(requireObject<GeneratorObject>(lua, index, Tag::Generator).stored.object);
    } else if constexpr (same_as<T, TweenObject>) {
        return requireObject<T>(lua, index, Tag::Tween);
    } else if constexpr (same_as<T, Path>) {
        return requireObject<T>(lua, index, Tag::Path);
    } else if constexpr (BoundBehavior<T>) {
        requireValue<std::uint32_t>(lua, index, tagOfBehavior<T>);
        auto& object = std::get<BehaviorObject>(*objectAt(lua, index));
        object.claim(Call::current().world());
        return static_cast<T&>(*object.behavior);
    } else if constexpr (Sequence<T>) {
        if (!lua_istable(lua, index)) failExpected(lua, index, "a list");
        T items;
        for (lua_Integer i = 1; lua_rawgeti(lua, index, i) != LUA_TNIL; ++i, lua_pop(lua, 1))
            items.push_back(get<typename T::value_type>(lua, lua_gettop(lua)));
        lua_pop(lua, 1);
        return items;
    } else {
        T value{};
        if constexpr (Described<T> && !same_as<T, EffectDef>) {
            if (!lua_isnoneornil(lua, index))
                readValue(lua, index, [&](Reader& reader, const Json& json) {
                    reader.read(json, [&](Parameters& list) { describe(list, value); });
                });
        } else {
            readValue(lua, index, [&](Reader& reader, const Json& json) { reader.read(json, value); });
        }
        return value;
    }
}

template <class T>
decltype(auto) Raw::as() const {
    return get<T>(lua, index);
}

void pushShape(lua_State* lua, Shape shape);
void pushJointDef(lua_State* lua, JointDef joint);
void pushBody(lua_State* lua, const ConstBody& body);
void pushCopy(lua_State* lua, const AnyGenerator& generator);
GeneratorObject objectOf(const std::shared_ptr<IForceGenerator>& generator);
BehaviorObject objectOf(const std::shared_ptr<IBehavior>& behavior);

template <class T>
void push(lua_State* lua, const T& value) {
    using std::same_as;
    if constexpr (same_as<T, bool>) {
        lua_pushboolean(lua, value ? 1 : 0);
    } else if constexpr (std::floating_point<T>) {
        lua_pushnumber(lua, value);
    } else if constexpr (std::integral<T>) {
        lua_pushinteger(lua, static_cast<lua_Integer>(value));
    } else if constexpr (same_as<T, Index>) {
        push(lua, value.fromZero + 1);
    } else if constexpr (std::is_enum_v<T>) {
        push(lua, namesOf(value)[static_cast<std::size_t>(value)]);
    } else if constexpr (OneOf<T, std::string, std::string_view>) {
        lua_pushlstring(lua, value.data(), value.size());
    } else if constexpr (Optional<T>) {
        value ? push(lua, *value) : lua_pushnil(lua);
    } else if constexpr (same_as<T, Term>) {
        value.symbolic() ? pushUserdata(lua, Tag::Symbol, value) : push(lua, value.value);
    } else if constexpr (same_as<T, Vector>) {
        pushUserdata(lua, Tag::Vector, value);
    } else if constexpr (same_as<T, Vec2>) {
        push(lua, Vector{{value.x}, {value.y}});
    } else if constexpr (same_as<T, Color>) {
        pushUserdata(lua, Tag::Color, value);
    } else if constexpr (same_as<T, Sample>) {
        pushUserdata(lua, Tag::Sample, SampleValue{value});
    } else if constexpr (OneOf<T, Range, Curve, Gradient>) {
        pushJson(lua, detail::toJson(value));
    } else if constexpr (same_as<T, World>) {
        pushHandle(lua, Tag::World, std::monostate{}, 0);
    } else if constexpr (same_as<T, Input>) {
        pushHandle(lua, Tag::Input, std::monostate{}, 0);
    } else if constexpr (same_as<T, Random>) {
        pushHandle(lua, Tag::Random, std::monostate{}, 0);
    } else if constexpr (OneOf<T, Body, ConstBody>) {
        pushBody(lua, value);
    } else if constexpr (same_as<T, BodyId>) {
        value == T{} ? lua_pushnil(lua) : pushHandle(lua, Tag::Body, BodyValue{value}, value.serial);
    } else if constexpr (OneOf<T, Joint, ConstJoint, Particles, ConstParticles>) {
        push(lua, value.id());
    } else if constexpr (OneOf<T, JointId, ParticlesId>) {
        value == T{} ? lua_pushnil(lua)
                     : pushHandle(lua, same_as<T, JointId> ? Tag::Joint : Tag::Particles, value, value.serial);
    } else if constexpr (same_as<T, ParticleId>) {
        pushHandle(lua, Tag::Particle, value, value.serial, value.set.serial);
    } else if constexpr (same_as<T, HandlerToken>) {
        pushUserdata(lua, Tag::Handler, value, value.serial);
    } else if constexpr (same_as<T, SpringEnd>) {
        std::visit([lua](const auto& end) { push(lua, end); }, static_cast<const SpringEnd::variant&>(value));
    } else if constexpr (same_as<T, Callback>) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, value.anchor->reference);
    } else if constexpr (OneOf<T, Image, Font>) {
        value == T{} ? lua_pushnil(lua) : pushObject(lua, value);
    } else if constexpr (OneOf<T, GeneratorObject, BehaviorObject, TweenObject, Path>) {
        pushObject(lua, value);
    } else if constexpr (same_as<T, std::shared_ptr<IForceGenerator>>) {
        value ? pushObject(lua, objectOf(value)) : lua_pushnil(lua);
    } else if constexpr (std::convertible_to<T, std::shared_ptr<IBehavior>>) {
        pushObject(lua, objectOf(std::shared_ptr<IBehavior>(value)));
    } else if constexpr (same_as<T, AnyGenerator>) {
        pushCopy(lua, value);
    } else if constexpr (OneOf<T, Shape, Polygon>) {
        pushShape(lua, value);
    } else if constexpr (same_as<T, JointDef>) {
        pushJointDef(lua, value);
    } else if constexpr (Sequence<T>) {
        luaL_checkstack(lua, 8, nullptr);
        lua_createtable(lua, static_cast<int>(value.size()), 0);
        for (lua_Integer i = 0; const auto& item : value) {
            push(lua, item);
            lua_rawseti(lua, -2, ++i);
        }
    } else {
        pushTable(lua, [copy = value](Parameters& list) mutable { describe(list, copy); });
    }
}

/// The file of a module's name, such as "levels/one.lua" for "levels.one".
std::string moduleFile(std::string_view name);

}  // namespace froth::detail::lua
