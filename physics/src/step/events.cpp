#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth::detail {
namespace {

using Tags = std::map<BodyId, std::uint64_t>;

std::uint64_t tagOf(const WorldState& state, BodyId id) {
    return holds(state, id) ? state.data.bodies.info(id.slot).tag : state.data.removedTags.at(id);
}

/// Handlers may add and remove handlers, so each is looked up afresh. Those newer than `newest` wait a step.
template <class Event>
void callHandlers(WorldState& state, BodyId owner, Handler::Of kind, const Event& event, std::uint64_t newest) {
    const auto& handlers = state.data.handlers;
    for (HandlerToken token{owner, 0};;) {
        const auto next = handlers.upper_bound(token);
        if (next == handlers.end() || next->first.body != owner || next->first.serial > newest) return;
        token = next->first;
        const std::shared_ptr<Handler> handler = next->second;
        if (handler->of != kind) continue;
        try {
            if (const auto* call = std::get_if<std::function<void(const Event&)>>(&handler->call)) (*call)(event);
        } catch (...) {
            state.report(handler->site.nameFor(kind == Handler::Of::Breaks ? "the break handler"
                                               : kind == Handler::Of::Hits ? "the hit handler"
                                                                           : "the contact handler"),
                         " failed: ", currentExceptionText());
        }
    }
}

void announce(WorldState& state, Handler::Of kind, ContactEvent& event, std::uint64_t newest) {
    event.tags = {tagOf(state, event.a), tagOf(state, event.b)};
    if (state.data.handlers.empty()) return;
    Contact contact = contactOf(state, event);
    callHandlers(state, {}, kind, contact, newest);
    callHandlers(state, contact.a.id(), kind, contact, newest);
    std::swap(contact.a, contact.b);
    contact.normal = -contact.normal;
    callHandlers(state, contact.a.id(), kind, contact, newest);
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

Contact contactOf(const WorldState& state, const ContactEvent& event) {
    Contact contact{Access::handle<Body>(state, event.a),
                    Access::handle<Body>(state, event.b),
                    event.phase,
                    event.point,
                    event.normal,
                    event.impulse,
                    event.sensor,
                    event.approachSpeed};
    Access::lastTag(contact.a) = event.tags[0];
    Access::lastTag(contact.b) = event.tags[1];
    return contact;
}

void announceEvents(WorldState& state, const Moment& /*now*/) {
    state.collectTouches();
    const Tags removedBefore = state.data.removedTags;
    const std::uint64_t newest = state.lastSerial;
    Events& events = state.data.events;
    state.blows.collect(events.hits);
    events.contacts.clear();
    events.breaks = std::exchange(state.breaks, {});
    const auto bothExist = [&](const auto& pair) { return holds(state, pair.a) && holds(state, pair.b); };
    std::erase_if(events.hits, std::not_fn(bothExist));
    for (ContactEvent& hit : events.hits) hit.tags = {tagOf(state, hit.a), tagOf(state, hit.b)};
    state.data.contacts.announceChanges([&](const ContactLedger::Pair& pair, Phase phase) {
        const bool begins = phase == Phase::Begin;
        if (begins && !bothExist(pair)) return false;
        events.contacts.push_back({pair.a, pair.b, pair.point, pair.normal, begins ? pair.impulse : 0,
                                   begins ? pair.approachSpeed : 0, phase, pair.sensor});
        announce(state, Handler::Of::Contacts, events.contacts.back(), newest);
        return true;
    });
    for (ContactEvent& hit : events.hits) {
        if (bothExist(hit)) announce(state, Handler::Of::Hits, hit, newest);
    }
    for (const Break& broken : events.breaks) callHandlers(state, {}, Handler::Of::Breaks, broken, newest);
    // A removed body's handlers stay until they have heard its contacts end.
    for (const auto& [id, tag] : removedBefore) forgetBody(state, id);
}

}  // namespace froth::detail
