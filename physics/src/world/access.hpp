#pragma once

// How the public handles reach a world's state, and the rules for changing it.

#include "world/world_state.hpp"

namespace froth::detail {

struct WorldCell {
    std::atomic<std::uint64_t> generation{0};
    WorldState* state = nullptr;
};

WorldLink openLink(WorldState& state);
/// Makes every handle of that world invalid.
void closeLink(const WorldLink& link);

/// Null if it is gone.
inline WorldState* worldAt(const WorldLink& link) {
    return link.cell != nullptr && link.cell->generation == link.generation ? link.cell->state : nullptr;
}

struct Access {
    template <class HandleType, class IdType>
    static HandleType handle(const WorldState& state, IdType id) {
        HandleType made;
        made.link_ = state.link;
        made.id_ = id;
        return made;
    }

    /// Null if the handle's world is gone.
    template <class IdType>
    static WorldState* world(const Handle<IdType>& handle) {
        return worldAt(handle.link_);
    }

    template <class IdType>
    static const WorldLink& link(const Handle<IdType>& handle) {
        return handle.link_;
    }
    static const WorldLink& link(const SpringEnd& end) { return end.world_; }
    static WorldState& state(const World& world) { return world.state(); }
    static std::optional<std::uint64_t>& lastTag(ConstBody& body) { return body.lastTag_; }
};

[[noreturn]] void failStale(std::string_view kind, std::uint64_t serial, bool worldExists);

inline bool holds(const WorldState& state, BodyId id) { return state.data.bodies.slots.holds(id); }
inline bool holds(const WorldState& state, ParticlesId id) { return state.data.particles.slots.holds(id); }
inline bool holds(const WorldState& state, JointId id) { return state.data.joints.slots.holds(id); }
inline std::string_view kindOf(JointId /*id*/) { return "joint"; }
inline std::string_view kindOf(BodyId /*id*/) { return "body"; }
inline std::string_view kindOf(ParticlesId /*id*/) { return "particle set"; }

template <class IdType>
bool isValid(const Handle<IdType>& handle) {
    const WorldState* state = Access::world(handle);
    return state != nullptr && holds(*state, handle.id());
}

/// The world of a valid handle. Throws for any other.
template <class IdType>
WorldState& worldOf(const Handle<IdType>& handle) {
    WorldState* state = Access::world(handle);
    if (state == nullptr || !holds(*state, handle.id()))
        failStale(kindOf(handle.id()), handle.id().serial, state != nullptr);
    return *state;
}

template <class IdType>
void requireOwn(const WorldState& state, const Handle<IdType>& handle) {
    if (&worldOf(handle) != &state) fail("this ", kindOf(handle.id()), " belongs to another world");
}

inline ParticleSet& setOf(const ConstParticles& handle) {
    return worldOf(handle).data.particles.sets[handle.id().slot];
}

template <class HandleType, class IdType>
std::vector<HandleType> handlesOf(const WorldState& state, const std::vector<IdType>& ids) {
    std::vector<HandleType> handles;
    handles.reserve(ids.size());
    for (const IdType id : ids) handles.push_back(Access::handle<HandleType>(state, id));
    return handles;
}

/// Marks a world as stepping on this thread, for as long as it lives.
class StepScope {
public:
    explicit StepScope(WorldState& state);
    StepScope(const StepScope&) = delete;
    StepScope& operator=(const StepScope&) = delete;
    ~StepScope();

private:
    WorldState& state_;
    const WorldState* outer_;
};

/// Throws unless the world may change now. `latest` is the most restricted caller that may make this change.
void requireChangeable(const WorldState& state, std::string_view call, Caller latest = Caller::User);

void requireBetweenSteps(const WorldState& state, std::string_view call);

/// Runs the destructors of the user's objects that the world has let go of. They may use the world.
void releaseRetired(WorldState& state);

/// Removes something now or, inside a generator, when all generators have run. `remove` must bear a repeat.
template <class Remove>
void removeWhenSafe(WorldState& state, std::string_view call, Remove remove) {
    requireChangeable(state, call, Caller::Generator);
    if (state.caller() != Caller::User) return state.deferred.push_back(std::move(remove));
    remove();
    releaseRetired(state);
}

}  // namespace froth::detail
