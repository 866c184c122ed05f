#pragma once

#include <froth/detail/pointer_to.hpp>
#include <froth/parameters.hpp>

namespace froth {

class World;

/// Anything that acts once a step, before the forces: a game's rules, a spawner. It may change anything.
/// Its members are copied by `World::fork` and rewound by `World::restore`.
///
///     world.addBehavior([id = ball.id()](World& w) {
///         if (w.input().pressed(Key::Up)) w.body(id).addImpulse({0, 5});
///     });
class IBehavior : public Component {
public:
    /// Runs at the start of each step.
    virtual void update(World& world) = 0;

    /// Runs when it is put into a world. If it throws, it is not put there.
    virtual void added(World& /*world*/) {}
    /// Runs when `World::remove` has taken it out.
    virtual void removed(World& /*world*/) {}
    /// Runs on the copy in a fork: the place to trade any handles that it keeps for the fork's own.
    virtual void forked(World& /*fork*/) {}

protected:
    /// Takes this behavior out of the world, from within `update`.
    void removeFrom(World& world);
};

/// What `World::addBehavior` takes: an `IBehavior`, a `shared_ptr` to one, or a function of a `World&`.
template <class T>
concept BehaviorLike = std::derived_from<T, IBehavior> || detail::PointerTo<T, IBehavior> || std::invocable<T&, World&>;

}  // namespace froth
