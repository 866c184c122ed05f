// What the Lua language server calls each C++ type.
#pragma once

#include "binding/values.hpp"

namespace froth::detail::lua {

/// The classes of tables that annotations have spoken of so far.
class Catalog {
public:
    /// Defines it, if it is new, and returns its name.
    std::string record(const std::string& name, const Declaration& declaration);
    std::string record(const std::type_info& type, const Declaration& declaration);
    static std::string choice(std::span<const std::string_view> names);

    std::string text;

private:
    std::set<std::string> known_;
};

std::string_view classNameOf(Tag tag);

/// Stands for a type that is spelled out, such as that of a function.
template <std::size_t Size>
struct Spelling {
    constexpr Spelling(const char (&letters)[Size]) { std::copy_n(letters, Size, text); }
    char text[Size]{};
};
template <Spelling Text>
struct Spelled {
    static constexpr std::string_view text = Text.text;
};
template <Spelling Text>
using Any = RawAs<Spelled<Text>>;
template <Spelling Text>
using Result = Pushed<Spelled<Text>>;

template <class T>
std::string typeName(Catalog& catalog);

template <template <class> class Wrapper, class Shown>
std::string shownName(Catalog& catalog, const Wrapper<Shown>* /*wrapper*/) {
    return typeName<Shown>(catalog);
}

template <class T>
constexpr std::string_view plainTypeName() {
    using std::same_as;
    if (same_as<T, Raw>) return "any";
    if (same_as<T, bool>) return "boolean";
    if (std::floating_point<T> || same_as<T, Term>) return "number";
    if (std::integral<T> || OneOf<T, Index, Bits>) return "integer";
    if (OneOf<T, std::string, std::string_view>) return "string";
    if (OneOf<T, Vec2, Vector>) return "Point";
    if (same_as<T, Color>) return "Paint";
    if (same_as<T, Range>) return "number|number[]";
    if (OneOf<T, Curve, Gradient>) return "any[][]";
    if (same_as<T, Sample>) return "Sample";
    if (same_as<T, World>) return "World";
    if (OneOf<T, Body, ConstBody, BodyId>) return "Body";
    if (OneOf<T, Joint, ConstJoint, JointId>) return "Joint";
    if (OneOf<T, Particles, ConstParticles>) return "Particles";
    if (same_as<T, ParticleId>) return "ParticleId";
    if (same_as<T, HandlerToken>) return "HandlerToken";
    if (same_as<T, SpringEnd>) return "Point|Body|ParticleId";
    if (same_as<T, Input>) return "Input";
    if (same_as<T, Gamepad>) return "Gamepad";
    if (same_as<T, Random>) return "Random";
    if (same_as<T, Element>) return "Element";
    if (OneOf<T, Painter, Canvas>) return "Canvas";
    if (same_as<T, AppValue>) return "App";
    if (same_as<T, Callback>) return "function";
    if (OneOf<T, GeneratorObject, AnyGenerator, std::shared_ptr<IForceGenerator>>) return "Generator";
    if (OneOf<T, Emitter, std::shared_ptr<Emitter>>) return "Emitter";
    if (OneOf<T, CharacterController, std::shared_ptr<CharacterController>>) return "Character";
    if (same_as<T, WorkTable>) return "WorkTable";
    if (same_as<T, BehaviorObject> || std::convertible_to<T, std::shared_ptr<IBehavior>>) return "Behavior";
    if (same_as<T, TweenObject>) return "Tween";
    if (same_as<T, Image>) return "Image|string";
    if (same_as<T, Font>) return "Font|string";
    if (same_as<T, Path>) return "Path";
    if (OneOf<T, Shape, Polygon>) return "Shape";
    if (same_as<T, JointDef>) return "JointDef";
    return same_as<T, Section> ? "any[]" : "";
}

template <class T>
std::string typeName(Catalog& catalog) {
    if constexpr (std::is_void_v<T>) {
        return "";
    } else if constexpr (!plainTypeName<T>().empty()) {
        return std::string(plainTypeName<T>());
    } else if constexpr (requires { std::string_view(T::text); } && std::is_empty_v<T>) {
        return std::string(T::text);
    } else if constexpr (std::is_enum_v<T>) {
        return Catalog::choice(namesOf(T{}));
    } else if constexpr (Optional<T>) {
        return typeName<typename T::value_type>(catalog) + "?";
    } else if constexpr (Sequence<T>) {
        const std::string item = typeName<typename T::value_type>(catalog);
        return (item.find('|') == std::string::npos ? item : "(" + item + ")") + "[]";
    } else if constexpr (Described<T>) {
        T usual{};
        const std::string name = catalog.record(typeid(T), [&](Parameters& list) { describe(list, usual); });
        return std::same_as<T, EffectDef> ? name + "|string" : name;
    } else {
        return shownName(catalog, static_cast<const T*>(nullptr));
    }
}

}  // namespace froth::detail::lua
