// Putting generators into a world, and taking them out.

#include <froth/group_force.hpp>
#include "generators/element_pass.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

Attachments& listOf(WorldState& state, BodyId id) { return state.data.bodies.edit(id.slot).generators; }
Attachments& listOf(WorldState& state, ParticlesId id) { return state.data.particles.sets[id.slot].generators; }

template <class Visit>
void forEachGlobalTarget(WorldData& data, const Visit& visit) {
    data.bodies.slots.forEach([&](Slot slot) { visit(data.bodies.edit(slot).generators); });
    data.particles.slots.forEach([&](Slot slot) {
        if (data.particles.sets[slot].def.globalForces) visit(data.particles.sets[slot].generators);
    });
}

bool isAttached(const WorldData& data, const Attachments& list, const IForceGenerator* generator, AttachReason reason) {
    const std::optional<Slot> slot = data.generators.find(generator);
    return slot && std::ranges::any_of(list, [&](Attachment a) {
               return a.generator == *slot && (reason == AttachReason::Any || a.reason != AttachReason::Own);
           });
}

bool has(const Handle<BodyId>& body, const std::shared_ptr<IForceGenerator>& generator) {
    const WorldData& data = worldOf(body).data;
    return isAttached(data, data.bodies.states[body.id().slot].generators, generator.get(), AttachReason::Any);
}

bool has(const Handle<ParticlesId>& set, const std::shared_ptr<IForceGenerator>& generator) {
    WorldState& state = worldOf(set);
    return isAttached(state.data, listOf(state, set.id()), generator.get(), AttachReason::Any);
}

template <class IdType>
void attachTo(const Handle<IdType>& handle, const Stored<IForceGenerator>& generator) {
    WorldState& state = worldOf(handle);
    requireChangeable(state, "addForceGenerator");
    if constexpr (std::same_as<IdType, BodyId>) ElementPass::introduce(state, {.body = handle.id()}, generator);
    const Slot slot = state.data.generators.enroll(generator);
    state.data.generators.attach(listOf(state, handle.id()), slot, AttachReason::Own);
}

template <class IdType>
void detachFrom(const Handle<IdType>& handle, const std::shared_ptr<IForceGenerator>& generator) {
    WorldState& state = worldOf(handle);
    if (!generator) failEmpty("the generator's shared_ptr");
    if (!has(handle, generator)) {
        fail("force generator '", generator->name(), "' is not on this ", kindOf(handle.id()));
    }
    removeWhenSafe(state, "removeForceGenerator", [&state, id = handle.id(), generator] {
        const std::optional<Slot> slot = state.data.generators.find(generator.get());
        if (slot && holds(state, id)) state.data.generators.detach(listOf(state, id), *slot, AttachReason::Any);
        state.retired.push_back(generator);
    });
}

}  // namespace

bool ConstBody::hasForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const {
    return has(*this, generator);
}
bool ConstParticles::hasForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const {
    return has(*this, generator);
}

void Body::attach(const Stored<IForceGenerator>& generator) const { attachTo(*this, generator); }
void Particles::attach(const Stored<IForceGenerator>& generator) const { attachTo(*this, generator); }

void Particles::attachLocal(const Stored<IForceGenerator>& generator) const {
    attach(generator);
    WorldState& state = worldOf(*this);
    const Slot slot = *state.data.generators.find(generator.object.get());
    std::ranges::find(listOf(state, id()), slot, &Attachment::generator)->local = true;
}

void Body::removeForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const {
    detachFrom(*this, generator);
}
void Particles::removeForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const {
    detachFrom(*this, generator);
}

void Particles::attach(ParticleId particle, const Stored<IForceGenerator>& generator) const {
    WorldState& state = worldOf(*this);
    requireChangeable(state, "addForceGenerator");
    const std::optional<std::size_t> index = indexOf(particle);
    if (!index) fail("particle #", particle.serial, " is not in this set");
    if (dynamic_cast<IGroupForce*>(generator.object.get()) != nullptr)
        fail("a group force goes on a body, a set or the world, not on one particle");
    ElementPass::introduce(state, {.set = id(), .index = *index}, generator);
    const Slot slot = state.data.generators.enroll(generator);
    std::vector<Attachments>& lists = state.data.particles.sets[id().slot].ownGenerators;
    lists.resize(std::max(lists.size(), *index + 1));
    state.data.generators.attach(lists[*index], slot, AttachReason::Own);
}

void Particles::removeForceGenerator(ParticleId particle, const std::shared_ptr<IForceGenerator>& generator) const {
    WorldState& state = worldOf(*this);
    const auto listWithIt = [&state, set = id(), particle, generator]() -> Attachments* {
        if (!holds(state, set)) return nullptr;
        Attachments* list = state.data.particles.sets[set.slot].ownGeneratorsOf(particle.serial);
        return list != nullptr && isAttached(state.data, *list, generator.get(), AttachReason::Any) ? list : nullptr;
    };
    if (listWithIt() == nullptr) fail("that force generator is not on particle #", particle.serial);
    removeWhenSafe(state, "removeForceGenerator", [&state, listWithIt, generator] {
        if (Attachments* list = listWithIt())
            state.data.generators.detach(*list, *state.data.generators.find(generator.get()), AttachReason::Any);
        state.retired.push_back(generator);
    });
}

void World::attach(const Stored<IForceGenerator>& generator, Existing existing) {
    requireChangeable(state(), "World::addGlobalForceGenerator");
    GeneratorTable& table = state().data.generators;
    const Slot slot = table.enroll(generator);
    const auto attach = [&](Attachments& list) { table.attach(list, slot, AttachReason::Global); };
    attach(table.globals());
    if (existing == Existing::Include) forEachGlobalTarget(state().data, attach);
}

void World::removeGlobalForceGenerator(const std::shared_ptr<IForceGenerator>& generator, Existing existing) {
    WorldState& world = state();
    if (!generator) failEmpty("the generator's shared_ptr");
    const auto forEachList = [&world, existing](const auto& visit) {
        visit(world.data.generators.globals());
        if (existing == Existing::Include) forEachGlobalTarget(world.data, visit);
    };
    requireChangeable(world, "World::removeGlobalForceGenerator", Caller::Generator);
    bool found = false;
    forEachList([&](const Attachments& list) {
        found = found || isAttached(world.data, list, generator.get(), AttachReason::Global);
    });
    if (!found) fail("force generator '", generator->name(), "' is not a global generator of this world");

    removeWhenSafe(world, "World::removeGlobalForceGenerator", [&world, forEachList, generator] {
        if (const std::optional<Slot> slot = world.data.generators.find(generator.get())) {
            forEachList([&](Attachments& list) { world.data.generators.detach(list, *slot, AttachReason::Global); });
        }
        world.retired.push_back(generator);
    });
}

}  // namespace froth
