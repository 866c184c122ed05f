// What a scene file needs of a world, beyond its definitions.
#pragma once

#include <froth/world.hpp>

namespace froth::detail {

/// For a file that says so: it sleeps where it is, even in midair, until it is touched or its forces change.
void startAsleep(const Body& handle);
bool isAsleep(const ConstBody& handle);
/// Where each handler was written.
std::vector<std::string> handlerNames(const World& world);

/// What `Particles::setOrigin` was given.
std::pair<Vec2, float> originOf(const ConstParticles& set);
bool isLocalOn(const ConstParticles& set, const IForceGenerator& generator);
/// Those that are on that one particle alone.
std::vector<std::shared_ptr<IForceGenerator>> generatorsOf(const ConstParticles& set, std::size_t index);

}  // namespace froth::detail
