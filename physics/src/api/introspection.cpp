// What a debugger asks of a world.

#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;
using Generators = std::vector<std::shared_ptr<IForceGenerator>>;

Generators objectsOf(const GeneratorTable& table, const Attachments& list) {
    Generators objects;
    for (const Attachment attachment : list) objects.push_back(table[attachment.generator].stored.object);
    return objects;
}

Slot slotOf(const WorldState& state, const std::shared_ptr<IForceGenerator>& generator) {
    if (!generator) failEmpty("the generator's shared_ptr");
    const std::optional<Slot> slot = state.data.generators.find(generator.get());
    if (!slot) fail("force generator '", generator->name(), "' is not in this world");
    return *slot;
}

}  // namespace

Generators World::forceGenerators() const {
    Generators objects;
    state().data.generators.forEach(
        [&](const GeneratorTable::Entry& entry) { objects.push_back(entry.stored.object); });
    return objects;
}

Generators World::globalForceGenerators() const {
    return objectsOf(state().data.generators, state().data.generators.globals());
}

Generators ConstBody::forceGenerators() const {
    const WorldData& data = worldOf(*this).data;
    return objectsOf(data.generators, data.bodies.states[id().slot].generators);
}

Generators ConstParticles::forceGenerators() const {
    const WorldData& data = worldOf(*this).data;
    return objectsOf(data.generators, data.particles.sets[id().slot].generators);
}

std::vector<std::shared_ptr<IBehavior>> World::behaviors() const {
    std::vector<std::shared_ptr<IBehavior>> objects;
    for (const auto& [serial, behavior] : state().data.behaviors) objects.push_back(behavior.object);
    return objects;
}

bool World::enabled(const std::shared_ptr<IForceGenerator>& generator) const {
    return state().data.generators[slotOf(state(), generator)].enabled;
}

void World::setEnabled(const std::shared_ptr<IForceGenerator>& generator, bool enabled) {
    requireChangeable(state(), "World::setEnabled");
    state().data.generators.setEnabled(slotOf(state(), generator), enabled);
}

std::size_t World::contactCount() const { return state().data.contacts.bodyPairCount(); }
StepProfile World::stepProfile() const { return state().profile; }

}  // namespace froth
