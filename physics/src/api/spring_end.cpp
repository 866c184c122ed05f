#include "world/access.hpp"
#include "world/spring_ends.hpp"

namespace froth {

SpringEnd::SpringEnd(const ConstBody& body) : variant(body.id()), world_(detail::Access::link(body)) {}

std::optional<Pose> SpringEnd::pose(const World& world, float stepFraction) const {
    if (detail::isForeign(detail::Access::state(world), *this)) return std::nullopt;
    if (const Vec2* point = std::get_if<Vec2>(this)) return Pose{*point};
    if (const BodyId* id = std::get_if<BodyId>(this))
        return world.body(*id).valid() ? std::optional(world.body(*id).pose(stepFraction)) : std::nullopt;
    const ConstParticles set = world.particles(std::get<ParticleId>(*this).set);
    const std::optional<std::size_t> index = set.valid() ? set.indexOf(std::get<ParticleId>(*this)) : std::nullopt;
    Sprite sprite;
    return index ? std::optional(Pose{set.sprites(*index, {&sprite, 1}, stepFraction)[0].position}) : std::nullopt;
}

std::optional<Vec2> SpringEnd::point(const World& world, const OptionalPoint& anchor, float stepFraction) const {
    const std::optional<Pose> place = pose(world, stepFraction);
    const BodyId* id = std::get_if<BodyId>(this);
    if (!place) return std::nullopt;
    if (id == nullptr) return place->position;
    return place->toWorld(anchor ? *anchor : world.body(*id).pose().toLocal(world.body(*id).centerOfMass()));
}

}  // namespace froth
