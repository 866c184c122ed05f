#include "api/spatial_queries.hpp"

#include "base/allowed.hpp"
#include "geometry/casting.hpp"
#include "world/access.hpp"

#include <tuple>

namespace froth {
namespace {

using namespace detail;

/// Tells which regions of a body a query sees.
using RegionFilter = std::function<bool(const Collider&, const Region&)>;

auto filterOf(const QueryDef& def) {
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
            return filterOf(def)(body.collider, region) && geometry.piecesIn(region).contains(local);
        });
    });
    const auto nearness = [&](BodyId id) {
        return std::tuple(-bodies.infos[id.slot].look.z, bodies.states[id.slot].type == BodyType::Dynamic, id);
    };
    std::sort(ids.begin(), ids.end(), [&](BodyId a, BodyId b) { return nearness(a) > nearness(b); });
    return ids;
}

/// What a query moves through the world.
struct Probe {
    std::span<const Piece> pieces;
    Placement start;
};

Geometry checkedGeometry(const Shape& shape, const Pose& pose) {
    require("the position", pose.position, allowed::position);
    require("the angle", pose.angle, allowed::angle);
    return {shape, Closed::Ground};
}

Bounds stretched(Bounds bounds, Vec2 travel) {
    bounds.include({bounds.min + travel, bounds.max + travel});
    return bounds;
}

/// Where the probe first meets each body on its way, oldest body first. `sees` tells which regions count.
std::vector<Hit> hitsOf(const WorldState& state, const Probe& probe, Vec2 travel, BodyId ignore,
                        const RegionFilter& sees) {
    std::vector<Bounds> ways;
    Bounds whole;
    for (const Piece& piece : probe.pieces)
        whole.include(ways.emplace_back(stretched(probe.start.boundsOf(piece.shape), travel)));

    std::vector<Hit> hits;
    for (const BodyId id : candidates(state, whole, ignore)) {
        std::optional<CastHit> first;
        const BodyState& body = state.data.bodies.states[id.slot];
        const Geometry& geometry = *state.data.bodies.infos[id.slot].geometry;
        const Placement place(body.pose());
        const auto castAt = [&](const Convex& fixed) {
            const Bounds bounds = place.boundsOf(fixed);
            for (std::size_t i = 0; i < ways.size() && bounds.overlaps(whole); ++i) {
                if (!bounds.overlaps(ways[i])) continue;
                const auto hit = cast(probe.pieces[i].shape, probe.start, toPoint(travel), fixed, place);
                if (hit && (!first || hit->share < first->share)) first = hit;
            }
        };
        for (const Region& region : geometry.regions) {
            if (!sees(body.collider, region)) continue;
            for (const Piece& piece : geometry.piecesIn(region).pieces) castAt(piece.shape);
        }
        if (first)
            hits.push_back({id, toVec2(first->point), toVec2(first->normal),
                            static_cast<float>(first->share) * length(travel), first->share == 0});
    }
    return hits;
}

std::optional<Hit> firstHit(const WorldState& state, const Probe& probe, Vec2 from, Vec2 to, const QueryDef& def) {
    require("the cast's start", from, allowed::position);
    require("the cast's end", to, allowed::position);
    const std::vector<Hit> hits = hitsOf(state, probe, to - from, def.ignore, filterOf(def));
    if (hits.empty()) return std::nullopt;
    return *std::ranges::min_element(hits, {}, &Hit::distance);
}

std::vector<BodyId> overlapping(const WorldState& state, const Shape& shape, const Pose& pose, const QueryDef& def) {
    std::vector<BodyId> ids;
    const Geometry geometry = checkedGeometry(shape, pose);
    for (const Hit& hit : hitsOf(state, {geometry.pieces, Placement(pose)}, {}, def.ignore, filterOf(def)))
        ids.push_back(hit.body);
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
        for (const Hit& hit : hitsOf(state, {geometry.piecesIn(part).pieces, Placement(probe.pose())}, {}, body, meets))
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
    const Piece point{Convex::disc({}, 0)};
    return firstHit(state(), {{&point, 1}, Placement({from})}, from, to, def);
}

std::optional<Hit> World::castShape(const Shape& shape, Vec2 from, Vec2 to, float angle, const QueryDef& def) const {
    const Geometry geometry = checkedGeometry(shape, {from, angle});
    return firstHit(state(), {geometry.pieces, Placement({from, angle})}, from, to, def);
}

}  // namespace froth
