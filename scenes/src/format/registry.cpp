#include "format/registry.hpp"

#include "format/scripts.hpp"
#include "text.hpp"

#include <algorithm>
#include <mutex>

namespace froth::detail {
namespace {

std::mutex guard;

std::shared_ptr<const Registry>& latest() {
    static auto registry = std::make_shared<const Registry>(stockTypes());
    return registry;
}

template <class Type>
void enrollIn(std::vector<Type> Registry::*list, Type type) {
    constexpr std::array<std::string_view, 5> reserved{"", "shared", "limit", "enabled", "local"};
    if (std::ranges::count(reserved, type.name) > 0)
        throw Error("a type cannot be registered as " + inQuotes(type.name));
    const std::lock_guard lock(guard);
    for (const Type& known : (*latest()).*list) {
        if (known.name == type.name && known.type == type.type) return;
        if (known.name == type.name) throw Error("another type is registered as " + inQuotes(type.name));
        if (known.type == type.type)
            throw Error("the type for " + inQuotes(type.name) + " is registered already, as " + inQuotes(known.name));
    }
    Registry next = *latest();
    (next.*list).push_back(std::move(type));
    latest() = std::make_shared<const Registry>(std::move(next));
}

}  // namespace

std::shared_ptr<const Registry> Registry::current() {
    const std::lock_guard lock(guard);
    // Not when Lua is enabled, which is before main, and not at first use, which may be earlier still.
    const auto& generators = latest()->generators;
    if (hasScriptSupport() && std::ranges::count(generators, "formula", &GeneratorType::name) == 0) {
        Registry next = *latest();
        next.generators.push_back(scriptSupport().formula());
        latest() = std::make_shared<const Registry>(std::move(next));
    }
    return latest();
}

void enroll(GeneratorType type) { enrollIn(&Registry::generators, std::move(type)); }
void enroll(BehaviorType type) { enrollIn(&Registry::behaviors, std::move(type)); }

}  // namespace froth::detail
