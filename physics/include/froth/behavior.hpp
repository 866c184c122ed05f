#pragma once

#include <froth/parameters.hpp>

namespace froth {

class World;

/// Anything that acts once a step, before the forces: a game's rules, a spawner. It may change anything.
/// Its members are copied by `World::fork` and rewound by `World::restore`.
///
///     world.addBehavior([id = ball.id()](World& w) { if (w.input().pressed(Key::Up)) w.body(id).addImpulse({0, 5});
///     });
class IBehavior : public Component {
public:
    virtual void update(World& world) = 0;
};

}  // namespace froth
