// What a scene file needs of a world, beyond its definitions.
#pragma once

#include <froth/world.hpp>

namespace froth::detail {

/// For a file that says so: it sleeps where it is, even in midair, until it is touched or its forces change.
void startAsleep(const Body& handle);
bool isAsleep(const ConstBody& handle);
/// Each handler, and where it was written.
std::vector<std::pair<HandlerToken, std::string>> handlerNames(const World& world);

/// Of the newest body, joint, set, behavior or handler. They share one count, which tells what a piece of code made.
std::uint64_t lastSerial(const World& world);
/// Of one that is in the world.
std::uint64_t serialOf(const World& world, const IBehavior& behavior);

/// What `Particles::setOrigin` was given.
std::pair<Vec2, float> originOf(const ConstParticles& set);
bool isLocalOn(const ConstParticles& set, const IForceGenerator& generator);
/// Those that are on that one particle alone.
std::vector<std::shared_ptr<IForceGenerator>> generatorsOf(const ConstParticles& set, std::size_t index);

}  // namespace froth::detail
