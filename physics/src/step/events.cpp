#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth::detail {
namespace {

using Tags = std::map<BodyId, std::uint64_t>;

Body handleWithTag(const WorldState& state, BodyId id) {
    auto body = Access::handle<Body>(state, id);
    Access::lastTag(body) = holds(state, id) ? state.data.bodies.info(id.slot).tag : state.data.removedTags.at(id);
    return body;
}

/// Handlers may add and remove handlers, so each is looked up afresh. Those newer than `newest` wait a step.
template <class Event>
void callHandlers(WorldState& state, BodyId owner, const Event& event, std::uint64_t newest) {
    const auto& handlers = state.data.handlers;
    for (HandlerToken token{owner, 0};;) {
        const auto next = handlers.upper_bound(token);
        if (next == handlers.end() || next->first.body != owner || next->first.serial > newest) return;
        token = next->first;
        const std::shared_ptr<Handler> handler = next->second;
        try {
            if (const auto* call = std::get_if<std::function<void(const Event&)>>(&handler->call)) (*call)(event);
        } catch (...) {
            state.report(
                handler->site.nameFor(std::same_as<Event, Break> ? "the break handler" : "the contact handler"),
                " failed: ", currentExceptionText());
        }
    }
}

void forgetBody(WorldState& state, BodyId id) {
    auto& handlers = state.data.handlers;
    for (auto next = handlers.upper_bound({id, 0}); next != handlers.end() && next->first.body == id;
         next = handlers.erase(next)) {
        state.retired.push_back(std::move(next->second));
    }
    state.data.removedTags.erase(id);
}

}  // namespace

void announceEvents(WorldState& state, const Moment& /*now*/) {
    state.collectTouches();
    const Tags removedBefore = state.data.removedTags;
    const std::uint64_t newest = state.lastSerial;
    state.data.contacts.announceChanges([&](const ContactLedger::Pair& pair, Phase phase) {
        if (phase == Phase::Begin && !(holds(state, pair.a) && holds(state, pair.b))) return false;
        if (state.data.handlers.empty()) return true;
        const Contact contact{handleWithTag(state, pair.a),
                              handleWithTag(state, pair.b),
                              phase,
                              pair.point,
                              pair.normal,
                              phase == Phase::Begin ? pair.impulse : 0,
                              pair.sensor};
        callHandlers(state, {}, contact, newest);
        callHandlers(state, pair.a, contact, newest);
        callHandlers(state, pair.b,
                     Contact{contact.b, contact.a, phase, contact.point, -contact.normal, contact.impulse, pair.sensor},
                     newest);
        return true;
    });
    for (const Break& broken : std::exchange(state.breaks, {})) callHandlers(state, {}, broken, newest);
    // A removed body's handlers stay until they have heard its contacts end.
    for (const auto& [id, tag] : removedBefore) forgetBody(state, id);
}

}  // namespace froth::detail
