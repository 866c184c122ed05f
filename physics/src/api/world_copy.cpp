// Forks and snapshots. `WorldData` copies by itself; what is left is the user's generators and behaviors.

#include "world/access.hpp"

namespace froth {
namespace detail {

/// A copy of one of the user's objects.
struct ObjectCopy {
    const Copier* copier = nullptr;
    std::shared_ptr<void> copy;
};

/// By the address of the whole original, so that an object with several roles is copied once.
using ObjectCopies = std::unordered_map<void*, ObjectCopy>;

struct SavedWorld {
    std::uint64_t generation = 0;
    WorldData data;  ///< keeps the originals alive
    ObjectCopies objects;
    std::vector<std::string> uncopied;
};

namespace {

template <class Visit>
void forEachObject(WorldData& data, const Visit& visit) {
    data.generators.forEach([&](GeneratorTable::Entry& entry) { visit(entry.stored); });
    for (auto& [serial, behavior] : data.behaviors) visit(behavior);
}

std::shared_ptr<void> cloned(const Copier& copier, const void* source) {
    try {
        return copier.clone(source);
    } catch (...) {
        fail("copying a generator or behavior failed: ", currentExceptionText());
    }
}

SavedWorld save(const WorldState& state) {
    SavedWorld saved{state.link.generation, state.data, {}, {}};
    forEachObject(saved.data, [&](const auto& stored) {
        void* whole = dynamic_cast<void*>(stored.object.get());
        if (stored.copier != nullptr && !saved.objects.contains(whole))
            saved.objects[whole] = {stored.copier, cloned(*stored.copier, whole)};
    });
    forEachObject(saved.data, [&](const auto& stored) {
        if (!saved.objects.contains(dynamic_cast<void*>(stored.object.get())))
            saved.uncopied.push_back(stored.object->name());
    });
    return saved;
}

/// The copy has the original's type, so the interface lies at the same offset in both.
template <class Interface>
void pointAtCopy(Stored<Interface>& stored, const ObjectCopies& copies) {
    void* whole = dynamic_cast<void*>(stored.object.get());
    const std::shared_ptr<void>& copy = copies.at(whole).copy;
    const std::ptrdiff_t offset = reinterpret_cast<char*>(stored.object.get()) - static_cast<char*>(whole);
    stored.object = {copy, reinterpret_cast<Interface*>(static_cast<char*>(copy.get()) + offset)};
}

}  // namespace
}  // namespace detail

std::vector<std::string> Snapshot::uncopied() const { return saved_ ? saved_->uncopied : std::vector<std::string>{}; }

std::size_t Snapshot::bytes() const {
    using namespace detail;
    if (!saved_) return 0;
    constexpr std::size_t smallObject = 256;  // a guess at a user's object, or a node in a map
    const WorldData& data = saved_->data;
    const auto held = [](const auto& items) { return items.size() * sizeof items[0]; };
    std::size_t total = sizeof(SavedWorld) +
                        (saved_->objects.size() + data.generators.size() + data.joints.slots.size()) * smallObject +
                        data.contacts.size() * 2 * sizeof(ContactLedger::Pair);
    if (data.engine.state) total += data.engine.state->bytes();
    total += data.liquid.bytes();
    for (const auto& [original, object] : saved_->objects) total += object.copier->heldBytes(object.copy.get());
    // It shares the pages of the bodies that no step touches.
    constexpr std::size_t rowsInPage = decltype(data.bodies.states)::rowsInPage;
    std::size_t counted = 0;
    data.bodies.active.forEach([&](Slot slot) {
        for (counted = std::max<std::size_t>(counted, slot - slot % rowsInPage);
             counted < slot - slot % rowsInPage + rowsInPage; ++counted)
            total += sizeof(BodyState) + held(data.bodies.states[counted].generators) +
                     held(data.bodies.states[counted].joints);
    });
    if (const ForceRecord* forces = data.forces.get()) {
        constexpr std::size_t mapNode = 80;
        total += forces->pushes.capacity() * sizeof(Push) + forces->contacts.capacity() * sizeof(ContactPoint) +
                 forces->nets.size() * mapNode;
    }
    for (const ParticleSet& set : data.particles.sets) {
        total += sizeof set + set.motion.bytes() + set.traits.bytes() + held(set.deaths) + held(set.hits) +
                 held(set.grainImpulses) + held(set.foam) + held(set.knots) + 6 * held(set.serials) +
                 3 * held(set.ownGenerators);
    }
    return total;
}

World World::fork() const {
    if (state().caller() != detail::Caller::User)
        detail::fail("World::fork cannot be called from a force generator: use a behavior");
    detail::SavedWorld saved = detail::save(state());
    if (!saved.uncopied.empty()) {
        detail::fail("cannot fork: '", saved.uncopied.front(),
                     "' has no copy constructor, or was added through a pointer to a base class");
    }
    detail::WorldData& data = saved.data;
    std::unordered_map<const Component*, detail::ForkedObject> forkedObjects;
    detail::forEachObject(data, [&](auto& stored) {
        const std::shared_ptr<Component> original = stored.object;
        detail::pointAtCopy(stored, saved.objects);
        forkedObjects[original.get()] = {original, stored.object};
    });
    // A fork of a fork also knows its copies by the first originals.
    for (const auto& [address, older] : state_->forkedObjects) {
        const auto newer = forkedObjects.find(older.copy.lock().get());
        if (newer != forkedObjects.end() && !older.original.expired())
            forkedObjects.insert({address, {older.original, newer->second.copy}});
    }
    data.generators.reindex();
    data.behaviorSerials.clear();
    for (const auto& [serial, behavior] : data.behaviors) data.behaviorSerials[behavior.object.get()] = serial;
    data.handlers.clear();

    World copy(std::move(data));
    copy.state_->lastSerial = state_->lastSerial;
    copy.state_->forkedObjects = std::move(forkedObjects);
    copy.state_->ancestors = state_->ancestors;
    copy.state_->ancestors.push_back(state_->link.generation);
    for (const auto& behavior : copy.behaviors()) behavior->forked(copy);
    return copy;
}

std::shared_ptr<Component> World::ownComponent(const std::shared_ptr<Component>& component) const {
    const detail::WorldState& world = state();
    const auto found = world.forkedObjects.find(component.get());
    const bool copied = found != world.forkedObjects.end() && !found->second.original.expired();
    std::shared_ptr<Component> ours = copied ? found->second.copy.lock() : component;
    const bool here = world.data.generators.find(dynamic_cast<const IForceGenerator*>(ours.get())) ||
                      world.data.behaviorSerials.contains(dynamic_cast<const IBehavior*>(ours.get()));
    return here ? ours : nullptr;
}

Snapshot World::snapshot() const {
    detail::requireBetweenSteps(state(), "World::snapshot");
    Snapshot snapshot;
    snapshot.saved_ = std::make_shared<const detail::SavedWorld>(detail::save(state()));
    return snapshot;
}

void World::restore(const Snapshot& snapshot) {
    detail::WorldState& world = state();
    detail::requireBetweenSteps(world, "World::restore");
    detail::requireChangeable(world, "World::restore");
    const auto saved = snapshot.saved_;
    if (!saved || saved->generation != world.link.generation)
        detail::fail("the snapshot was not taken from this world");

    // All that can fail comes first.
    detail::WorldData data = saved->data;
    detail::ObjectCopies objects = saved->objects;
    for (auto& [original, object] : objects) object.copy = detail::cloned(*object.copier, object.copy.get());

    std::swap(world.data, data);
    world.rebuildEngine();
    for (const auto& [original, object] : objects) object.copier->moveInto(original, object.copy.get());
}

}  // namespace froth
