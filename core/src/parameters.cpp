#include <froth/detail/checks.hpp>
#include <froth/parameters.hpp>

#include <cxxabi.h>
#include <cstdlib>
#include <memory>
#include <typeinfo>

namespace froth {
namespace {

class RangeCheck final : public Parameters {
    void visit(std::string_view name, const Value& value, const ParameterDef& def) override {
        const detail::Allowed range{def.min, def.max, def.unit};
        std::visit([&](const auto* member) { check(name, *member, range); }, value);
    }

    template <class T>
    static void check(std::string_view name, const T& value, const detail::Allowed& range) {
        if constexpr (std::same_as<T, Color>) {
            detail::require(name, value);
        } else if constexpr (std::same_as<T, std::optional<float>>) {
            if (value) detail::require(name, *value, range);
        } else if constexpr (std::integral<T>) {
            detail::require(name, static_cast<float>(value), range);
        } else {
            detail::require(name, value, range);
        }
    }
};

}  // namespace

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
        detail::fail(component.name(), ".", error.what());
    }
}

}  // namespace froth
