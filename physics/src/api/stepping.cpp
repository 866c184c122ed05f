#include "step/step.hpp"
#include "world/access.hpp"

#include <froth/limits.hpp>

namespace froth {

void World::step() {
    const auto keptAlive = state_;  // a handler may destroy this world
    detail::requireBetweenSteps(state(), "World::step");
    detail::requireChangeable(state(), "World::step");
    detail::step(state());
}

int World::advance(double seconds) {
    const auto keptAlive = state_;
    detail::WorldState& world = state();
    detail::requireBetweenSteps(world, "World::advance");
    detail::requireChangeable(world, "World::advance");
    detail::Clock& clock = world.data.clock;
    const double longest = limits::maxStepsInAdvance * clock.stepLength;
    if (!(seconds >= 0 && seconds <= longest))
        detail::fail("World::advance's seconds is ", seconds, ", but must be from 0 to ", longest);

    // Seconds often come from a float, so a count that is whole but for rounding is taken as whole.
    const double due = clock.carried + seconds / clock.stepLength;
    const int steps = static_cast<int>(due * (1 + 1e-7) + 1e-4);
    clock.carried = due - steps;
    for (int i = 0; i < steps && world.owner != nullptr; ++i) detail::step(world);
    return steps;
}

}  // namespace froth
