#include "machine/objects.hpp"

#include <froth/detail/checks.hpp>

namespace froth::detail::lua {
namespace {

[[noreturn]] void failLeft(const Component& component) {
    fail("'", component.name(), "' has left the world, and cannot be changed or added again: make a new one");
}

}  // namespace

std::pair<const IForceGenerator&, std::optional<Scope>> GeneratorObject::parts() const {
    const auto* limiter = dynamic_cast<const ILimited*>(stored.object.get());
    if (limiter == nullptr) return {*stored.object, std::nullopt};
    return {limiter->generator(), limiter->scope()};
}

void GeneratorObject::claim(const World& world) {
    if (world.own(stored.object)) return;
    if (type == nullptr) failLeft(*stored.object);
    const auto [generator, scope] = parts();
    stored = type->share(generator, scope);
}

void BehaviorObject::claim(const World& world) {
    if (world.own(behavior)) return;
    if (type == nullptr) failLeft(*behavior);
    behavior = type->copy(*behavior);
}

void BehaviorObject::addTo(World& world) {
    if (world.own(behavior)) return;
    if (type == nullptr) failLeft(*behavior);
    // It may have been made before this world was forked, and so point into the original.
    const std::shared_ptr<IBehavior> ours = type->copy(*behavior);
    ours->forked(world);
    behavior = type->addCopy(*ours, world);
}

}  // namespace froth::detail::lua
