#pragma once

#include <froth/world.hpp>
#include "machine/objects.hpp"

#include <map>

namespace froth::detail::lua {

struct Machine;

/// A script's handlers. A fork gets none of the world's, so the script keeps its own list, and has one of the world's
/// for each kind of event, which it adds again there.
class Handlers {
public:
    enum class Kind : std::uint8_t { Contact, Hit, Break };

    /// With no body, it hears of the whole world's.
    HandlerToken add(World& world, const std::shared_ptr<Machine>& machine, Kind kind, BodyId body, Callback callback);
    void remove(HandlerToken token);
    void listenAgain(World& fork, const std::shared_ptr<Machine>& machine);
    void stopListening(World& world);
    /// Call it once a step. A removed body's handlers stay until they have heard its contacts end.
    void forgetRemovedBodies(const World& world);

private:
    struct Entry {
        Kind kind;
        Callback callback;
        bool orphaned = false;
    };

    void listen(World& world, const std::shared_ptr<Machine>& machine, Kind kind);
    template <class Event>
    static void tell(Machine& machine, World& world, Kind kind, BodyId body, const Event& event);

    std::map<HandlerToken, Entry> entries_;
    std::map<Kind, HandlerToken> listeners_;
    std::uint64_t lastSerial_ = 0;
};

}  // namespace froth::detail::lua
