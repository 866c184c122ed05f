#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth {
namespace detail {
namespace {

using Tags = std::map<BodyId, std::uint64_t>;

Body handleWithTag(const WorldState& state, BodyId id) {
    auto body = Access::handle<Body>(state, id);
    Access::lastTag(body) = holds(state, id) ? state.data.bodies.infos[id.slot].tag : state.data.removedTags.at(id);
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

HandlerToken addHandler(WorldState& state, BodyId owner, Handler handler) {
    requireChangeable(state, "adding a handler");
    std::visit([](const auto& call) { requireCallable(call, "the handler"); }, handler.call);
    const HandlerToken token{owner, ++state.lastSerial};
    state.data.handlers.emplace(token, std::make_shared<Handler>(std::move(handler)));
    return token;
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

template <class Event>
std::function<void(const Event&)> withWorld(WorldState& state, std::function<void(World&, const Event&)> handler) {
    requireCallable(handler, "the handler");
    // The state owns its handlers, and a fork has none.
    return [&state, handler = std::move(handler)](const Event& event) {
        if (state.owner != nullptr) handler(*state.owner, event);
    };
}

template std::function<void(const Contact&)> withWorld(WorldState&, std::function<void(World&, const Contact&)>);
template std::function<void(const Break&)> withWorld(WorldState&, std::function<void(World&, const Break&)>);

void announceEvents(WorldState& state) {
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
                              phase == Phase::Begin ? pair.impulse : 0};
        callHandlers(state, {}, contact, newest);
        callHandlers(state, pair.a, contact, newest);
        callHandlers(state, pair.b,
                     Contact{contact.b, contact.a, phase, contact.point, -contact.normal, contact.impulse}, newest);
        return true;
    });
    for (const Break& broken : std::exchange(state.breaks, {})) callHandlers(state, {}, broken, newest);
    // A removed body's handlers stay until they have heard its contacts end.
    for (const auto& [id, tag] : removedBefore) forgetBody(state, id);
}

}  // namespace detail

HandlerToken World::onContact(std::function<void(const Contact&)> handler, detail::Site site) {
    return detail::addHandler(state(), {}, {std::move(handler), site});
}

HandlerToken World::onBreak(std::function<void(const Break&)> handler, detail::Site site) {
    return detail::addHandler(state(), {}, {std::move(handler), site});
}

detail::WorldState& Body::state() const { return detail::worldOf(*this); }

HandlerToken Body::onContact(std::function<void(const Contact&)> handler, detail::Site site) const {
    return detail::addHandler(state(), id(), {std::move(handler), site});
}

void World::remove(HandlerToken handler) {
    detail::WorldState& world = state();
    if (!world.data.handlers.contains(handler))
        detail::fail("handler #", handler.serial, " is not in this world: it or its body was removed");
    detail::removeWhenSafe(world, "World::remove", [&world, handler] {
        if (auto node = world.data.handlers.extract(handler)) world.retired.push_back(std::move(node.mapped()));
    });
}

}  // namespace froth
