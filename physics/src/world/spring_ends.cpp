#include "world/spring_ends.hpp"

#include "world/access.hpp"

namespace froth::detail {

bool isForeign(const WorldState& state, const SpringEnd& end) {
    const std::uint64_t world = Access::link(end).generation;
    return world != 0 && world != state.link.generation && std::holds_alternative<BodyId>(end) &&
           !std::ranges::binary_search(state.ancestors, world);
}

std::optional<Member> memberOf(const WorldState& state, const SpringEnd& end) {
    if (const auto* body = std::get_if<BodyId>(&end))
        return holds(state, *body) ? std::optional(Member{.body = *body}) : std::nullopt;
    const auto* particle = std::get_if<ParticleId>(&end);
    if (particle == nullptr) return Member{};
    const auto index = holds(state, particle->set)
                           ? state.data.particles.sets[particle->set.slot].indexOf(particle->serial)
                           : std::nullopt;
    return index ? std::optional(Member{.set = particle->set, .index = *index}) : std::nullopt;
}

void requestSpring(WorldState& state, const SpringLink& spring, const Member& from, Slot generator) {
    // The usual case, without the copies that `memberOf` costs.
    if (const auto* knot = std::get_if<ParticleId>(&spring.to);
        knot != nullptr && from.body == BodyId{} && knot->set == from.set) {
        const std::optional<std::size_t> index = state.data.particles.sets[from.set.slot].indexOf(knot->serial);
        if (index && *index != from.index) {
            state.springs.emplace_back(spring, from, from, generator).to.index = *index;
            return;
        }
    }
    const std::optional<Member> to = memberOf(state, spring.to);
    if (!to) return endLater(state, from, generator);
    if (*to != from) state.springs.emplace_back(spring, from, *to, generator);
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
        if (holds(state, member.body)) lift(state.data.bodies.edit(member.body.slot).generators);
        if (!holds(state, member.set)) return;
        ParticleSet& owner = state.data.particles.sets[member.set.slot];
        lift(owner.generators);
        if (Attachments* own = owner.ownGeneratorsOf(serial)) lift(*own);
    });
}

}  // namespace froth::detail
