#include "api/spatial_queries.hpp"

#include "base/allowed.hpp"
#include "geometry/casting.hpp"
#include "world/access.hpp"

#include <tuple>

namespace froth {
namespace {

using namespace detail;

/// Tells which regions of a body a query sees.
using Sight = std::function<bool(const Collider&, const Region&)>;

auto sightOf(const QueryDef& def) {
    return [&def](const Collider& collider, const Region& region) {
        return (region.filter.value_or(collider.filter).category & def.mask) != 0 &&
               (def.sensors || !region.sensor.value_or(collider.sensor));
    };
}

/// Oldest first.
std::vector<BodyId> candidates(const WorldState& state, const Bounds& bounds, BodyId ignore) {
    const BodyTable& bodies = state.data.bodies;
    std::vector<BodyId> ids;
    for (const Slot slot : state.engine->near(bounds)) {
        if (const BodyId id = bodies.slots.idAt(slot); id != ignore) ids.push_back(id);
    }
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

/// Front first.
std::vector<BodyId> underPoint(const WorldState& state, Vec2 point, const QueryDef& def) {
    require("the point", point);
    const BodyTable& bodies = state.data.bodies;
    std::vector<BodyId> ids = candidates(state, {point, point}, def.ignore);
    std::erase_if(ids, [&](BodyId id) {
        const Geometry& geometry = *bodies.infos[id.slot].geometry;
        const BodyState& body = bodies.states[id.slot];
        return std::ranges::none_of(geometry.regions, [&, local = body.pose().toLocal(point)](const Region& region) {
            return sightOf(def)(body.collider, region) && geometry.piecesIn(region).contains(local);
        });
    });
    const auto nearness = [&](BodyId id) {
        return std::tuple(-bodies.infos[id.slot].look.z, bodies.states[id.slot].type == BodyType::Dynamic, id);
    };
    std::sort(ids.begin(), ids.end(), [&](BodyId a, BodyId b) { return nearness(a) > nearness(b); });
    return ids;
}

std::vector<Piece> probeOf(const Shape& shape, const Pose& pose) {
    require("the position", pose.position, allowed::position);
    require("the angle", pose.angle, allowed::angle);
    return piecesOf(Geometry(shape, Closed::Ground), pose);
}

Bounds swept(Bounds bounds, Vec2 travel) {
    bounds.include({bounds.min + travel, bounds.max + travel});
    return bounds;
}

/// Where the probe first meets each body on its way, oldest body first. `sees` tells which regions count.
std::vector<Hit> hitsOf(const WorldState& state, const std::vector<Piece>& probe, Vec2 travel, BodyId ignore,
                        const Sight& sees) {
    std::vector<Bounds> ways;
    Bounds whole;
    for (const Piece& piece : probe) whole.include(ways.emplace_back(swept(piece.bounds(), travel)));
    std::vector<Hit> hits;
    for (const BodyId id : candidates(state, whole, ignore)) {
        std::optional<Meeting> first;
        const BodyState& body = state.data.bodies.states[id.slot];
        const auto seen = [&](const Region& region) { return sees(body.collider, region); };
        for (const Piece& fixed : piecesOf(*state.data.bodies.infos[id.slot].geometry, body.pose(), seen)) {
            const Bounds bounds = fixed.bounds();
            for (std::size_t i = 0; i < probe.size() && bounds.overlaps(whole); ++i) {
                const auto meeting = bounds.overlaps(ways[i]) ? cast(probe[i], toPoint(travel), fixed) : std::nullopt;
                if (meeting && (!first || meeting->share < first->share)) first = meeting;
            }
        }
        if (first)
            hits.push_back({id, toVec2(first->point), toVec2(first->normal),
                            static_cast<float>(first->share) * length(travel), first->share == 0});
    }
    return hits;
}

std::optional<Hit> firstHit(const WorldState& state, const std::vector<Piece>& probe, Vec2 from, Vec2 to,
                            const QueryDef& def) {
    require("the cast's start", from, allowed::position);
    require("the cast's end", to, allowed::position);
    const std::vector<Hit> hits = hitsOf(state, probe, to - from, def.ignore, sightOf(def));
    if (hits.empty()) return std::nullopt;
    return *std::ranges::min_element(hits, {}, &Hit::distance);
}

std::vector<BodyId> overlapping(const WorldState& state, const Shape& shape, const Pose& pose, const QueryDef& def) {
    std::vector<BodyId> ids;
    for (const Hit& hit : hitsOf(state, probeOf(shape, pose), {}, def.ignore, sightOf(def))) ids.push_back(hit.body);
    return ids;
}

template <class HandleType>
std::optional<HandleType> frontOf(const std::vector<HandleType>& bodies) {
    return bodies.empty() ? std::nullopt : std::optional(bodies.front());
}

}  // namespace

std::optional<BodyId> detail::solidOverlapping(const WorldState& state, BodyId body) {
    const BodyState& probe = state.data.bodies.states[body.slot];
    const Geometry& geometry = *state.data.bodies.infos[body.slot].geometry;
    std::optional<BodyId> oldest;
    for (const Region& part : geometry.regions) {
        const Filter filter = part.filter.value_or(probe.collider.filter);
        const auto meets = [&](const Collider& other, const Region& region) {
            return other.collides && !region.sensor.value_or(other.sensor) &&
                   passes(filter, region.filter.value_or(other.filter));
        };
        for (const Hit& hit : hitsOf(state, piecesOf(geometry.piecesIn(part), probe.pose()), {}, body, meets))
            oldest = std::min(oldest.value_or(hit.body), hit.body);
    }
    return oldest;
}

std::vector<Body> World::bodiesUnderPoint(Vec2 point, const QueryDef& def) {
    return handlesOf<Body>(state(), underPoint(state(), point, def));
}
std::vector<ConstBody> World::bodiesUnderPoint(Vec2 point, const QueryDef& def) const {
    return handlesOf<ConstBody>(state(), underPoint(state(), point, def));
}
std::optional<Body> World::bodyUnderPoint(Vec2 point, const QueryDef& def) {
    return frontOf(bodiesUnderPoint(point, def));
}
std::optional<ConstBody> World::bodyUnderPoint(Vec2 point, const QueryDef& def) const {
    return frontOf(bodiesUnderPoint(point, def));
}

std::vector<Body> World::bodiesIn(const Shape& shape, Vec2 position, float angle, const QueryDef& def) {
    return handlesOf<Body>(state(), overlapping(state(), shape, {position, angle}, def));
}

std::vector<ConstBody> World::bodiesIn(const Shape& shape, Vec2 position, float angle, const QueryDef& def) const {
    return handlesOf<ConstBody>(state(), overlapping(state(), shape, {position, angle}, def));
}

std::optional<Hit> World::castRay(Vec2 from, Vec2 to, const QueryDef& def) const {
    return firstHit(state(), {Piece{{toPoint(from)}}}, from, to, def);
}

std::optional<Hit> World::castShape(const Shape& shape, Vec2 from, Vec2 to, float angle, const QueryDef& def) const {
    return firstHit(state(), probeOf(shape, {from, angle}), from, to, def);
}

}  // namespace froth
