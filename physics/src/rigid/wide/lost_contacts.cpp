#include "rigid/wide/lost_contacts.hpp"

#include "rigid/wide/manifolds.hpp"

namespace froth::detail::wide {
namespace {

LostContact contactOf(const Context& context, Index index) {
    const State& state = context.state;
    const Pair& pair = state.pairs[index];
    return {state.manifolds[index],
            {context.idOf(pair.bodies[0]), context.idOf(pair.bodies[1])},
            {state.parts[pair.parts[0]].piece, state.parts[pair.parts[1]].piece},
            state.inverseMasses[pair.bodies[0]].linear + state.inverseMasses[pair.bodies[1]].linear,
            pair.count};
}

}  // namespace

void keepContacts(Context& context, BodyIndex body) {
    State& state = context.state;
    state.forEachPair(body, [&](Index pair, std::size_t /*side*/) {
        if (state.pairs[pair].count > 0) state.lostContacts.push_back(contactOf(context, pair));
    });
}

void restoreContacts(Context& context) {
    constexpr float largestGain = 1.1f;  // the old impulses would throw a body that has become much lighter
    State& state = context.state;
    if (state.lostContacts.empty()) return;
    const auto keyOf = [](const LostContact& contact) {
        return std::tuple(contact.bodies[1].slot, contact.bodies[0].slot, contact.pieces);
    };
    std::ranges::sort(state.lostContacts, {}, keyOf);
    Slot done = none;
    for (const LostContact& first : state.lostContacts) {
        if (std::exchange(done, first.bodies[1].slot) == first.bodies[1].slot) continue;
        state.forEachPair(state.rowOf(done), [&](Index pair, std::size_t side) {
            if (side == 0 || state.pairs[pair].count == 0) return;
            const LostContact now = contactOf(context, pair);
            const auto lost = std::ranges::lower_bound(state.lostContacts, keyOf(now), {}, keyOf);
            if (lost != state.lostContacts.end() && lost->bodies == now.bodies && lost->pieces == now.pieces &&
                now.compliance <= largestGain * lost->compliance)
                state.manifolds[pair].accumulated = carriedOver(lost->manifold, lost->count, now.manifold, now.count);
        });
    }
}

}  // namespace froth::detail::wide
