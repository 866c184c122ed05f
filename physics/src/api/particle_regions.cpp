// The particles within a shape: finding, making and killing them.

#include "base/allowed.hpp"
#include "particles/surfaces.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

/// A shape at a place.
class Area {
public:
    Area(const Geometry& geometry, const Pose& pose)
        : geometry_(geometry), frame_(Transform::at(pose.position, pose.angle)), bounds_(geometry.boundsAt(pose)) {}

    [[nodiscard]] const Bounds& bounds() const { return bounds_; }
    /// `counts(region)` tells which parts of the shape do.
    template <class Counts>
    [[nodiscard]] bool reaches(Vec2 point, float margin, const Counts& counts) const {
        return bounds_.grown(margin).contains(point) && isWithin(geometry_, frame_.toLocal(point), margin, counts);
    }
    [[nodiscard]] bool contains(Vec2 point) const {
        return reaches(point, 0, [](const Region& /*part*/) { return true; });
    }

private:
    const Geometry& geometry_;
    Transform frame_;
    Bounds bounds_;
};

Geometry checkedArea(const Shape& shape, Vec2 position, float angle) {
    require("the position", position, allowed::position);
    require("the angle", angle, allowed::angle);
    Geometry geometry(shape, Closed::Solid);
    if (!(geometry.moments.area > 0)) fail("the shape is only a line, so nothing lies in it: close it");
    return geometry;
}

std::vector<std::size_t> indicesWithin(const ParticleSet& set, const Area& area) {
    std::vector<std::size_t> indices;
    for (std::size_t i = 0; i < set.size; ++i) {
        if (set.traits[i / blockSize].life[i % blockSize] != 0 &&
            area.contains(set.motion[i / blockSize].position(i % blockSize)))
            indices.push_back(i);
    }
    return indices;
}

bool isBlocked(const WorldState& world, const ParticlesDef& set, Vec2 point) {
    bool blocked = false;
    world.engine->search(Bounds{point, point}.grown(set.radius), [&](Slot slot) {
        const BodyState& body = world.data.bodies.states[slot];
        if (blocked || !body.collider.collides) return;
        blocked = isWithin(world.data.bodies.geometry(slot), body.pose().toLocal(point), 0.9f * set.radius,
                           [&](const Region& part) { return meets(part, body.collider, set); });
    });
    return blocked;
}

/// The column past all of a jelly's lumps, with a gap.
float freeColumn(const ParticleSet& set) {
    std::int32_t column = 0;
    for (const JellyKnot& knot : set.knots) column = std::max(column, knot.column + 2);
    return static_cast<float>(column);
}

}  // namespace

std::vector<std::size_t> ConstParticles::indicesIn(const Shape& shape, Vec2 position, float angle) const {
    return indicesWithin(setOf(*this), {checkedArea(shape, position, angle), {position, angle}});
}

std::vector<std::size_t> ConstParticles::indicesIn(const ConstBody& body) const {
    const WorldState& world = worldOf(*this);
    requireOwn(world, body);
    return indicesWithin(setOf(*this), {world.data.bodies.geometry(body.id().slot), body.pose()});
}

std::size_t Particles::drain(const Shape& shape, Vec2 position, float angle) const {
    requireChangeable(worldOf(*this), "Particles::drain", Caller::Generator);
    const std::vector<std::size_t> indices = indicesIn(shape, position, angle);
    for (const std::size_t index : indices) kill(index);
    return indices.size();
}

std::size_t Particles::fill(const FillDef& def) const {
    const WorldState& world = worldOf(*this);
    requireChangeable(world, "Particles::fill");
    const ParticleSet& set = setOf(*this);
    const Geometry geometry = checkedArea(def.shape, def.position, def.angle);
    const Area area(geometry, {def.position, def.angle});
    const double spacing = set.def.liquid ? world.data.def.liquidSpacing : 2 * set.def.radius;
    if (spacing == 0) fail("particles of radius 0 cannot fill anything");
    const std::size_t room = std::max(set.def.capacity, set.size) - set.size;
    const auto refuse = [&](double count) {
        fail("the shape holds about ", std::round(count), " particles at ", spacing,
             " m apart, but the set has room for ", room);
    };
    const double expected = geometry.moments.area / (spacing * spacing);
    if (expected > 2.0 * static_cast<double>(room) + 100) refuse(expected);

    // The lattice is the world's, so that two fills join up. A row is searched only where the shape's pieces cross it.
    const auto indexAt = [&](float meters) { return static_cast<std::int64_t>(std::floor(meters / spacing)); };
    const auto placeOf = [&](std::int64_t index) {
        return static_cast<float>((static_cast<double>(index) + 0.5) * spacing);
    };
    std::vector<std::pair<std::int64_t, std::int64_t>> places;
    const Transform frame = Transform::at(def.position, def.angle);
    double looksLeft = 200 * expected + 2e7;
    for (const Piece& piece : geometry.pieces) {
        const Convex shape = piece.shape.placed(frame);
        const Bounds box = piece.shape.boundsAt(frame);
        for (std::int64_t row = indexAt(box.min.y); row <= indexAt(box.max.y); ++row) {
            for (std::int64_t column = indexAt(box.min.x); column <= indexAt(box.max.x);) {
                if (--looksLeft < 0)
                    fail("the shape is too long and thin to fill with particles ", spacing, " m apart");
                const float distance = nearestOn(shape, {placeOf(column), placeOf(row)}).distance;
                if (distance <= 1e-3 * spacing) places.emplace_back(row, column);
                column += std::max<std::int64_t>(indexAt(distance), 1);
            }
        }
    }
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());

    const bool jelly = set.def.liquid && set.def.liquid->shearModulus > 0;
    const std::int64_t restShift = static_cast<std::int64_t>(freeColumn(set)) - indexAt(area.bounds().min.x);
    std::vector<SpawnDef> particles;
    for (const auto& [row, column] : places) {
        const Vec2 point{placeOf(column), placeOf(row)};
        if (set.def.collide && isBlocked(world, set.def, point)) continue;
        particles.push_back({.position = point, .velocity = def.velocity, .life = def.life, .color = def.color});
        if (jelly) particles.back().restPosition = Vec2{placeOf(column + restShift), placeOf(row - places[0].first)};
    }
    if (particles.size() > room) refuse(static_cast<double>(particles.size()));
    return spawnAll(particles);
}

}  // namespace froth
