// Putting behaviors into a world, and taking them out.

#include "world/access.hpp"

namespace froth {

using namespace detail;

void World::attach(const Stored<IBehavior>& behavior) {
    WorldState& world = state();
    requireChangeable(world, "World::addBehavior");
    if (!behavior.object) failEmpty("the behavior's shared_ptr");
    checkParameters(*behavior.object);
    if (world.data.behaviorSerials.contains(behavior.object.get())) return;
    const std::uint64_t serial = ++world.lastSerial;
    behavior.object->added(*this);
    if (world.data.behaviorSerials.emplace(behavior.object.get(), serial).second)
        world.data.behaviors.emplace(serial, behavior);
}

// The step owns a running behavior, so this pointer need not.
void IBehavior::removeFrom(World& world) { world.remove(std::shared_ptr<IBehavior>(std::shared_ptr<void>{}, this)); }

void World::remove(const std::shared_ptr<IBehavior>& behavior) {
    WorldState& world = state();
    if (!behavior) failEmpty("the behavior's shared_ptr");
    if (!world.data.behaviorSerials.contains(behavior.get()))
        fail("behavior '", behavior->name(), "' is not in this world");
    const auto remove = [&world, behavior] {
        world.retired.push_back(behavior);
        const auto node = world.data.behaviorSerials.extract(behavior.get());
        if (!node) return;
        world.data.behaviors.erase(node.mapped());
        try {
            if (world.owner != nullptr) behavior->removed(*world.owner);
        } catch (...) {
            if (!world.stepping) throw;
            world.report("behavior '", behavior->name(), "' failed: ", currentExceptionText());
        }
    };
    // Its farewell may change anything, which cannot happen in the middle of a substep.
    if (world.caller() != Caller::Generator) return removeWhenSafe(world, "World::remove", remove);
    requireChangeable(world, "World::remove", Caller::Generator);
    world.deferredBehaviorRemovals.emplace_back(remove);
}

}  // namespace froth
