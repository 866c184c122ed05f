#include "access.hpp"

#include <tuple>

namespace froth {
namespace {

using namespace detail;

template <class HandleType, class IdType>
std::vector<HandleType> handlesOf(const WorldState& state, const std::vector<IdType>& ids) {
    std::vector<HandleType> handles;
    handles.reserve(ids.size());
    for (const IdType id : ids) handles.push_back(Access::handle<HandleType>(state, id));
    return handles;
}

std::optional<Body> findByName(const WorldState& state, std::string_view name) {
    const BodyTable& bodies = state.data.bodies;
    for (const BodyId id : bodies.slots.oldestFirst()) {
        if (bodies.infos[id.slot].name == name) return Access::handle<Body>(state, id);
    }
    return std::nullopt;
}

std::optional<Body> findUnderPoint(const WorldState& state, Vec2 point) {
    require("the point", point);
    const BodyTable& bodies = state.data.bodies;
    const auto nearness = [&](Slot slot) {
        return std::tuple(-bodies.infos[slot].look.z, bodies.states[slot].type == BodyType::Dynamic,
                          bodies.slots.idAt(slot));
    };
    std::optional<Slot> front;
    for (const Slot slot : state.engine->near({point, point})) {
        if (front && nearness(slot) <= nearness(*front)) continue;
        if (bodies.infos[slot].geometry->contains(bodies.states[slot].pose().toLocal(point))) front = slot;
    }
    if (!front) return std::nullopt;
    return Access::handle<Body>(state, bodies.slots.idAt(*front));
}

}  // namespace

std::vector<Body> World::bodies() { return handlesOf<Body>(state(), state().data.bodies.slots.oldestFirst()); }
std::vector<ConstBody> World::bodies() const {
    return handlesOf<ConstBody>(state(), state().data.bodies.slots.oldestFirst());
}
std::vector<Particles> World::particleSets() {
    return handlesOf<Particles>(state(), state().data.particles.slots.oldestFirst());
}
std::vector<ConstParticles> World::particleSets() const {
    return handlesOf<ConstParticles>(state(), state().data.particles.slots.oldestFirst());
}

Body World::body(BodyId id) { return Access::handle<Body>(state(), id); }
ConstBody World::body(BodyId id) const { return Access::handle<ConstBody>(state(), id); }
Particles World::particles(ParticlesId id) { return Access::handle<Particles>(state(), id); }
ConstParticles World::particles(ParticlesId id) const { return Access::handle<ConstParticles>(state(), id); }

std::optional<Body> World::find(std::string_view name) { return findByName(state(), name); }
std::optional<ConstBody> World::find(std::string_view name) const { return findByName(state(), name); }
std::optional<Body> World::bodyUnderPoint(Vec2 point) { return findUnderPoint(state(), point); }
std::optional<ConstBody> World::bodyUnderPoint(Vec2 point) const { return findUnderPoint(state(), point); }

}  // namespace froth
