#include <froth/curve.hpp>
#include <froth/detail/checks.hpp>
#include <froth/font.hpp>
#include <froth/parameters.hpp>

#include <cxxabi.h>
#include <cstdlib>
#include <memory>
#include <typeinfo>

namespace froth {
namespace {

using namespace detail;

void check(std::string_view name, float value, const ParameterDef& def) {
    const Allowed allowed{def.min, def.max, def.unit};
    if (allowed.holds(value) || (def.endless && value == forever)) return;
    fail(name, " is ", value, ", but must be ", allowed, def.endless ? ", or forever" : "");
}

void check(std::string_view name, int value, const ParameterDef& def) { check(name, static_cast<float>(value), def); }
void check(std::string_view name, Vec2 value, const ParameterDef& def) {
    require(name, value, {def.min, def.max, def.unit});
}
void check(std::string_view name, Color value, const ParameterDef& /*def*/) { require(name, value); }

void check(std::string_view name, std::optional<float> value, const ParameterDef& def) {
    if (value) check(name, *value, def);
}

void check(std::string_view name, Range value, const ParameterDef& def) {
    check(name, value.min, def);
    check(name, value.max, def);
    if (value.min > value.max)
        fail(name, " is from ", value.min, " to ", value.max, ", but the smaller must come first");
    if (!value.fixed() && value.max == forever) fail(name, " is from ", value.min, " to forever, but a range must end");
}

template <class Key>
void checkOrder(std::string_view name, const std::vector<Key>& keys) {
    constexpr std::size_t mostKeys = 1000;
    if (keys.size() > mostKeys) fail(name, " has ", keys.size(), " keys, but may have at most ", mostKeys);
    for (float earliest = 0; const Key& key : keys) {
        if (!(key.at >= earliest && key.at <= 1))
            fail(name, " has a key at ", key.at, ", but its keys must be in order from 0 to 1");
        earliest = key.at;
    }
}

void check(std::string_view name, const Curve& curve, const ParameterDef& def) {
    checkOrder(name, curve.keys);
    for (const Curve::Key& key : curve.keys) check(name, key.value, def);
}

void check(std::string_view name, const Gradient& gradient, const ParameterDef& /*def*/) {
    checkOrder(name, gradient.stops);
    for (const Gradient::Stop& stop : gradient.stops) {
        require(name, stop.color);
        require(name, stop.spread);
    }
}

void check(std::string_view name, const Parameters::Choice& choice, const ParameterDef& /*def*/) {
    requireNamed(name, std::size_t{*choice.index}, choice.names.size() - 1);
}

/// Any value of the other types will do.
template <class T>
void check(std::string_view /*name*/, const T& /*value*/, const ParameterDef& /*def*/) {}

class RangeCheck final : public Parameters {
    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        std::visit([&](const auto* member) { check(name, *member, def); }, value);
    }

    void visitGroup(std::string_view name, const std::function<void()>& declare) override {
        try {
            declare();
        } catch (const Error& error) {
            fail(name, error.what()[0] == ' ' ? "" : ".", error.what());
        }
    }
};

}  // namespace

void Parameters::visitGroup(std::string_view /*name*/, const std::function<void()>& declare) { declare(); }

void Parameters::visitList(std::string_view name, const List& list) {
    for (std::size_t i = 0; i < list.size(); ++i) visitGroup(join(name, "[", i, "]"), [&] { list.declare(i); });
}

std::string Component::name() const {
    const char* mangled = typeid(*this).name();
    const std::unique_ptr<char, void (*)(void*)> readable(abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr),
                                                          std::free);
    const std::string qualified = readable ? readable.get() : mangled;
    const std::size_t scopeEnd = qualified.rfind("::", qualified.find('<'));
    return scopeEnd == std::string::npos ? qualified : qualified.substr(scopeEnd + 2);
}

void checkParameters(Component& component) {
    try {
        RangeCheck check;
        component.parameters(check);
    } catch (const Error& error) {
        fail(component.name(), ".", error.what());
    }
}

void checkParameters(std::string_view owner, const std::function<void(Parameters&)>& declare) {
    try {
        RangeCheck check;
        declare(check);
    } catch (const Error& error) {
        fail(owner, ".", error.what());
    }
}

}  // namespace froth
