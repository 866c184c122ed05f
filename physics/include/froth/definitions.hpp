#pragma once

// Reads things back as the definitions that would make them again as they are now: for saving, and for copying.
//
//     Body twin = world.addBody(defOf(crate));

#include <froth/world.hpp>

namespace froth {

/// The one that it was made from.
WorldDef defOf(const World& world);
/// Its life is what it has left.
BodyDef defOf(const ConstBody& body);
/// With its `local` frames, if its kind has them, so that it is made alike wherever the bodies are.
JointDef defOf(const Joint& joint);
/// Of one particle. Its life is what it has left.
SpawnDef defOf(const ConstParticles& set, std::size_t index);

}  // namespace froth
