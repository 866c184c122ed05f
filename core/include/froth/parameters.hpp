#pragma once

#include <froth/color.hpp>
#include <froth/range.hpp>
#include <froth/vec2.hpp>

#include <any>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace froth {

struct Curve;
class Font;
struct Gradient;
class Image;

/// What a parameter means and may be. For a vector, a range or a curve, the bounds hold for each number in it.
struct ParameterDef {
    std::string_view unit{};  ///< such as "N"
    float min = -forever;     ///< the least allowed
    float max = forever;      ///< the most allowed
    bool endless = false;     ///< whether `forever` is allowed too; otherwise it must be finite
};

/// The list in which a component declares its settings. The checks, the inspector and files all go by it.
///
///     void parameters(Parameters& p) override { p.add("strength", strength, {.unit = "N", .min = 0, .max = 100}); }
class Parameters {
public:
    /// An enumeration, as the place of its value among its names.
    struct Choice {
        std::uint8_t* index;                      ///< the member
        std::span<const std::string_view> names;  ///< in the order of their values
    };

    /// A pointer to a type that this folder does not know, such as a `Shape*`.
    struct Other {
        std::any pointer;  ///< to the member
    };

    /// The member that holds a parameter's value. A `std::uint32_t` is a set of bits. A `Choice` or an `Other`
    /// lasts only for the visit.
    using Value = std::variant<float*, int*, bool*, Vec2*, Color*, std::optional<float>*, std::uint32_t*, Range*,
                               Curve*, Gradient*, std::string*, Image*, Font*, Choice*, Other*>;

    /// A vector of things that have parameters.
    struct List {
        std::function<std::size_t()> size;         ///< of the vector
        std::function<void(std::size_t)> declare;  ///< the parameters of one item
        std::function<void()> append;              ///< a default item
        std::function<void(std::size_t)> erase;    ///< one item
    };

    virtual ~Parameters() = default;

    /// Declares a member of one of the types in `Value`.
    template <class T>
    void add(std::string_view name, T& member, const ParameterDef& def = {}) {
        visit(name, Value{&member}, def);
    }

    /// Declares a member of an enumeration over `std::uint8_t` whose values count from 0.
    template <class Enum>
    void addChoice(std::string_view name, Enum& member, std::span<const std::string_view> names) {
        static_assert(std::is_same_v<std::underlying_type_t<Enum>, std::uint8_t>);
        Choice choice{reinterpret_cast<std::uint8_t*>(&member), names};
        add(name, choice);
    }

    /// Declares a member of any other type. Those who do not know the type pass it by.
    template <class T>
    void addOther(std::string_view name, T& member) {
        Other other{&member};
        add(name, other);
    }

    /// Declares a member that has a `parameters` method of its own.
    template <class T>
    void addGroup(std::string_view name, T& member) {
        visitGroup(name, [&] { member.parameters(*this); });
    }

    /// Declares a vector of such members, or of values. A value is declared with an empty name.
    template <class T>
    void addList(std::string_view name, std::vector<T>& items) {
        const auto declare = [&](std::size_t index) {
            if constexpr (requires { items[index].parameters(*this); }) {
                items[index].parameters(*this);
            } else if constexpr (std::is_constructible_v<Value, T*>) {
                add({}, items[index]);
            } else {
                addOther({}, items[index]);
            }
        };
        visitList(name, {[&] { return items.size(); }, declare, [&] { items.emplace_back(); },
                         [&](std::size_t index) { items.erase(items.begin() + static_cast<std::ptrdiff_t>(index)); }});
    }

    /// Shows a number that is no setting. The inspector displays and plots it, and files leave it out.
    void watch(std::string_view name, float value) { visitWatch(name, value); }

protected:
    /// By default it does nothing.
    virtual void visitWatch(std::string_view /*name*/, float /*value*/) {}
    /// Override this to read or write a component's parameters.
    virtual void visit(std::string_view name, const Value& value, const ParameterDef& def) = 0;
    /// `declare` visits what is in the group. By default it is just called.
    virtual void visitGroup(std::string_view name, const std::function<void()>& declare);
    /// By default, each item is visited as a group with a name such as "bursts[0]".
    virtual void visitList(std::string_view name, const List& list);
};

/// What generators, behaviors and renderers share: a name and parameters, both optional.
class Component {
public:
    Component() = default;
    Component(const Component&) = default;
    Component(Component&&) = default;
    Component& operator=(const Component&) = default;
    Component& operator=(Component&&) = default;
    virtual ~Component() = default;

    /// What errors and the window call it. The default is the name of its class.
    [[nodiscard]] virtual std::string name() const;

    /// Declares its settings.
    virtual void parameters(Parameters& /*list*/) {}
};

/// Throws an `Error` that names the first parameter outside its declared range.
void checkParameters(Component& component);
/// The same for whatever `declare` declares. The error calls it `owner`.
void checkParameters(std::string_view owner, const std::function<void(Parameters&)>& declare);

}  // namespace froth
