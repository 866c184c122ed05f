#pragma once

#include <froth/color.hpp>
#include <froth/vec2.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <variant>

namespace froth {

/// What a parameter means and may be. A parameter is always finite.
struct ParameterDef {
    std::string_view unit{};  ///< such as "N"
    float min = -forever;     ///< the least allowed; for a vector, on each axis
    float max = forever;      ///< the most allowed
};

/// The list in which a component declares its settings. Froth checks them against it.
///
///     void parameters(Parameters& p) override { p.add("strength", strength, {.unit = "N", .min = 0, .max = 100}); }
class Parameters {
public:
    /// The member that holds a parameter's value.
    using Value = std::variant<float*, int*, bool*, Vec2*, Color*, std::optional<float>*>;

    virtual ~Parameters() = default;

    /// Declares a member of one of the types in `Value`.
    template <class T>
    void add(std::string_view name, T& member, const ParameterDef& def = {}) {
        visit(name, Value{&member}, def);
    }

protected:
    /// Override this to read or write a component's parameters.
    virtual void visit(std::string_view name, const Value& value, const ParameterDef& def) = 0;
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

}  // namespace froth
