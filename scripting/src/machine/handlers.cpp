#include "machine/handlers.hpp"

#include "binding/values.hpp"

namespace froth::detail::lua {

template <class Event>
void Handlers::tell(Machine& machine, World& world, Kind kind, BodyId body, const Event& event) {
    Runtime* runtime = machine.runtimeIn(world);
    if (runtime == nullptr) return;
    // A handler may add and remove handlers, so each is looked up afresh.
    const auto& entries = runtime->handlers.entries_;
    const HandlerToken last{body, runtime->handlers.lastSerial_};
    for (auto next = entries.upper_bound({body, 0}); next != entries.end() && next->first <= last;) {
        const auto [token, entry] = *next;
        if (entry.kind == kind) {
            runtime->run(&world, Purpose::Step, [&, &callback = entry.callback](lua_State* lua) {
                pushInternal(lua, "start");
                push(lua, callback);
                push(lua, event);
                lua_call(lua, 2, 0);
            });
        }
        next = entries.upper_bound(token);
    }
}

void Handlers::listen(World& world, const std::shared_ptr<Machine>& machine, Kind kind) {
    const auto onContact = [machine, kind](World& where, const Contact& contact) {
        Contact seen = contact;
        tell(*machine, where, kind, {}, seen);
        tell(*machine, where, kind, seen.a.id(), seen);
        std::swap(seen.a, seen.b);
        seen.normal = -seen.normal;
        tell(*machine, where, kind, seen.a.id(), seen);
    };
    const auto onBreak = [machine](World& where, const Break& broken) {
        tell(*machine, where, Kind::Break, {}, broken);
    };
    const Site site{machine->origin.name.c_str(), 0};
    listeners_[kind] = kind == Kind::Contact ? world.onContact(onContact, site)
                       : kind == Kind::Hit   ? world.onHit(onContact, site)
                                             : world.onBreak(onBreak, site);
}

HandlerToken Handlers::add(World& world, const std::shared_ptr<Machine>& machine, Kind kind, BodyId body,
                           Callback callback) {
    if (world.allowedChanges() != Changes::Any) fail("a force generator cannot add a handler: use a behavior");
    if (!listeners_.contains(kind)) listen(world, machine, kind);
    const HandlerToken token{body, ++lastSerial_};
    entries_.emplace(token, Entry{kind, std::move(callback)});
    return token;
}

void Handlers::remove(HandlerToken token) {
    if (entries_.erase(token) == 0) fail("this handler is not in the world: it or its body was removed");
}

void Handlers::listenAgain(World& fork, const std::shared_ptr<Machine>& machine) {
    for (const auto& [kind, token] : std::exchange(listeners_, {})) listen(fork, machine, kind);
}

void Handlers::stopListening(World& world) {
    for (const auto& [kind, token] : std::exchange(listeners_, {})) world.remove(token);
}

void Handlers::forgetRemovedBodies(const World& world) {
    std::erase_if(entries_, [](const auto& each) { return each.second.orphaned; });
    for (auto& [token, entry] : entries_) entry.orphaned = token.body != BodyId{} && !world.body(token.body).valid();
}

}  // namespace froth::detail::lua
