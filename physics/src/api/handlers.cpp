// Putting handlers into a world, and taking them out.

#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth {
namespace detail {
namespace {

HandlerToken addHandler(WorldState& state, BodyId owner, Handler handler) {
    requireChangeable(state, "adding a handler");
    std::visit([](const auto& call) { requireCallable(call, "the handler"); }, handler.call);
    const HandlerToken token{owner, ++state.lastSerial};
    state.data.handlers.emplace(token, std::make_shared<Handler>(std::move(handler)));
    return token;
}

std::vector<Contact> contactsOf(const WorldState& state, const std::vector<ContactEvent>& events) {
    std::vector<Contact> contacts;
    contacts.reserve(events.size());
    for (const ContactEvent& event : events) contacts.push_back(contactOf(state, event));
    return contacts;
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

}  // namespace detail

HandlerToken World::onContact(std::function<void(const Contact&)> handler, detail::Site site) {
    return detail::addHandler(state(), {}, {std::move(handler), site});
}

HandlerToken World::onHit(std::function<void(const Contact&)> handler, detail::Site site) {
    return detail::addHandler(state(), {}, {std::move(handler), site, detail::Handler::Of::Hits});
}

HandlerToken World::onBreak(std::function<void(const Break&)> handler, detail::Site site) {
    return detail::addHandler(state(), {}, {std::move(handler), site, detail::Handler::Of::Breaks});
}

std::vector<Contact> World::contactEvents() { return detail::contactsOf(state(), state().data.events.contacts); }
std::vector<Contact> World::hitEvents() { return detail::contactsOf(state(), state().data.events.hits); }

std::vector<Break> World::breakEvents() {
    std::vector<Break> breaks = state().data.events.breaks;
    for (Break& broken : breaks) {
        for (Body* end : {&broken.a, &broken.b}) *end = *end == Body{} ? Body{} : body(end->id());
    }
    return breaks;
}

HandlerToken Body::onHit(std::function<void(const Contact&)> handler, detail::Site site) const {
    return detail::addHandler(state(), id(), {std::move(handler), site, detail::Handler::Of::Hits});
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
