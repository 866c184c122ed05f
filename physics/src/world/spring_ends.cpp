#include "world/spring_ends.hpp"

#include "world/access.hpp"

namespace froth::detail {

bool isForeign(const WorldState& state, const SpringEnd& end) {
    const std::uint64_t world = Access::link(end).generation;
    return world != 0 && world != state.link.generation && std::holds_alternative<BodyId>(end) &&
           !std::ranges::binary_search(state.ancestors, world);
}

std::optional<Member> memberOf(const WorldState& state, const SpringEnd& end) {
    if (isForeign(state, end)) fail("the spring's other end is a body of another world");
    if (const auto* body = std::get_if<BodyId>(&end))
        return holds(state, *body) ? std::optional(Member{.body = *body}) : std::nullopt;
    const auto* particle = std::get_if<ParticleId>(&end);
    if (particle == nullptr) return Member{};
    const auto index = holds(state, particle->set)
                           ? state.data.particles.sets[particle->set.slot].indexOf(particle->serial)
                           : std::nullopt;
    return index ? std::optional(Member{.set = particle->set, .index = *index}) : std::nullopt;
}

void endLater(WorldState& state, const Member& member, Slot generator) {
    const ParticleSet* set = member.set == ParticlesId{} ? nullptr : &state.data.particles.sets[member.set.slot];
    const std::uint64_t serial = set != nullptr && set->def.lastingIds ? set->serials[member.index] : 0;
    state.deferred.emplace_back([&state, member, serial, object = state.data.generators[generator].stored.object] {
        GeneratorTable& table = state.data.generators;
        const auto lift = [&](Attachments& list) {
            if (const auto slot = table.find(object.get())) table.detach(list, *slot, AttachReason::Any);
        };
        state.retired.push_back(object);
        if (holds(state, member.body)) lift(state.data.bodies.states[member.body.slot].generators);
        if (!holds(state, member.set)) return;
        ParticleSet& owner = state.data.particles.sets[member.set.slot];
        lift(owner.generators);
        if (const auto own = owner.ownGenerators.find(serial); own != owner.ownGenerators.end()) lift(own->second);
    });
}

}  // namespace froth::detail
