#pragma once

#include "world/world_state.hpp"

namespace froth::detail {

/// What a body is built from. To change any of it, the engine builds the body again.
struct Build {
    std::shared_ptr<const Geometry> geometry;
    BodyType type;
    Material material;
    Collider collider;
    bool turns;
    StatedMass stated;
};

std::shared_ptr<const Geometry> geometryOf(Shape shape, BodyType type);

/// Checks the build, and works out its mass.
Inertia inertiaOf(const Build& build);

/// Checks the life.
std::uint64_t lastStepOf(const Clock& clock, float life);

BodyId addBody(WorldState& state, const BodyDef& def);
void removeBody(WorldState& state, BodyId id);
/// Keeps the body's pose and, unless it becomes static, its velocity.
void rebuildBody(WorldState& state, Slot slot, const Build& build);
void placeBody(WorldState& state, Slot slot, const Pose& pose);
void setBodyVelocity(WorldState& state, Slot slot, Vec2 velocity, float spin);
void setBodySimulated(WorldState& state, Slot slot, bool simulated);

}  // namespace froth::detail
