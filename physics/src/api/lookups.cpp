#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

std::optional<Body> findByName(const WorldState& state, std::string_view name) {
    const BodyTable& bodies = state.data.bodies;
    for (const BodyId id : bodies.slots.oldestFirst()) {
        if (bodies.info(id.slot).name == name) return Access::handle<Body>(state, id);
    }
    return std::nullopt;
}

}  // namespace

std::vector<Body> World::bodies() { return handlesOf<Body>(state(), state().data.bodies.slots.oldestFirst()); }
std::vector<ConstBody> World::bodies() const {
    return handlesOf<ConstBody>(state(), state().data.bodies.slots.oldestFirst());
}
std::vector<Joint> World::joints() { return handlesOf<Joint>(state(), state().data.joints.slots.oldestFirst()); }
std::vector<ConstJoint> World::joints() const {
    return handlesOf<ConstJoint>(state(), state().data.joints.slots.oldestFirst());
}
std::vector<Particles> World::particleSets() {
    return handlesOf<Particles>(state(), state().data.particles.slots.oldestFirst());
}
std::vector<ConstParticles> World::particleSets() const {
    return handlesOf<ConstParticles>(state(), state().data.particles.slots.oldestFirst());
}

Sketch World::sketch(float stepFraction) const {
    require("stepFraction", stepFraction, {0, 1});
    std::vector<std::shared_ptr<const IForceGenerator>> generators;  // a copy, since a user's draw could remove one
    state().data.generators.forEach(
        [&](const GeneratorTable::Entry& entry) { generators.push_back(entry.stored.object); });
    Sketch sketch{stepFraction};
    for (const auto& generator : generators) generator->draw(*this, sketch);
    return sketch;
}

Body World::body(BodyId id) { return Access::handle<Body>(state(), id); }
ConstBody World::body(BodyId id) const { return Access::handle<ConstBody>(state(), id); }
Joint World::joint(JointId id) { return Access::handle<Joint>(state(), id); }
ConstJoint World::joint(JointId id) const { return Access::handle<ConstJoint>(state(), id); }
Particles World::particles(ParticlesId id) { return Access::handle<Particles>(state(), id); }
ConstParticles World::particles(ParticlesId id) const { return Access::handle<ConstParticles>(state(), id); }

std::optional<Body> World::find(std::string_view name) { return findByName(state(), name); }
std::optional<ConstBody> World::find(std::string_view name) const { return findByName(state(), name); }

}  // namespace froth
