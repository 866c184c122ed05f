#include "api/spatial_queries.hpp"

#include "base/allowed.hpp"
#include "geometry/casting.hpp"
#include "world/access.hpp"

#include <tuple>

namespace froth {
namespace {

using namespace detail;

/// Tells which regions of a body a query sees.
using RegionFilter = FunctionRef<bool(const Collider&, const Region&)>;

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
    state.engine->search(bounds, [&](Slot slot) {
        if (const BodyId id = bodies.slots.idAt(slot); id != ignore) ids.push_back(id);
    });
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
        const Geometry& geometry = bodies.geometry(id.slot);
        const BodyState& body = bodies.states[id.slot];
        const Vec2 local = body.pose().toLocal(point);
        bool covers = false;
        geometry.forEachPieceNear({local, local}, [&](Index index) {
            const Piece& piece = geometry.pieces[index];
            covers = covers || (piece.thickness > 0 && filterOf(def)(body.collider, geometry.regions[piece.region]) &&
                                castRay(toPoint(local), {}, piece.shape, Placement({})));
        });
        return !covers;
    });
    const auto nearness = [&](BodyId id) {
        return std::tuple(-bodies.info(id.slot).look.z, bodies.states[id.slot].type == BodyType::Dynamic, id);
    };
    std::sort(ids.begin(), ids.end(), [&](BodyId a, BodyId b) { return nearness(a) > nearness(b); });
    return ids;
}

/// What a query moves through the world. With no pieces it is a point.
struct Probe {
    Probe(std::span<const Piece> shape, const Pose& pose, Vec2 way) : pieces(shape), start(pose), travel(way) {
        if (pieces.empty()) box.include(pose.position);
        for (const Piece& piece : pieces) box.include(start.boundsOf(piece.shape));
    }

    std::span<const Piece> pieces;
    Placement start;
    Vec2 travel;
    Bounds box;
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

/// Where the probe first meets a body, unless that is past `lastShare` of its way. `sees` tells which regions count.
std::optional<CastHit> castAt(const BodyTable& bodies, Slot slot, const Probe& probe, float lastShare,
                              RegionFilter sees) {
    const BodyState& body = bodies.states[slot];
    const Geometry& geometry = bodies.geometry(slot);
    const Placement place({body.motion.center, body.motion.angle}, body.inertia.localCenter);
    std::optional<CastHit> first;
    Index firstPiece = none;
    const auto visit = [&](Index index) {
        const Piece& fixed = geometry.pieces[index];
        if (!sees(body.collider, geometry.regions[fixed.region])) return;
        const auto offer = [&](const std::optional<CastHit>& hit) {
            if (!hit || (first && std::tie(first->share, firstPiece) <= std::tie(hit->share, index))) return;
            first = hit;
            firstPiece = index;
            lastShare = std::min(lastShare, static_cast<float>(hit->share));
        };
        if (probe.pieces.empty()) return offer(castRay(probe.start.origin, toPoint(probe.travel), fixed.shape, place));
        const Bounds bounds = place.boundsOf(fixed.shape);
        for (const Piece& moving : probe.pieces) {
            if (bounds.overlaps(stretched(probe.start.boundsOf(moving.shape), probe.travel * lastShare)))
                offer(cast(moving.shape, probe.start, toPoint(probe.travel), fixed.shape, place));
        }
    };
    if (geometry.tree.empty()) {
        geometry.forEachPieceNear({}, visit);
    } else {
        geometry.tree.cast(place.rounded().toLocal(probe.box), toVec2(place.unturned(toPoint(probe.travel))), lastShare,
                           visit);
    }
    return first;
}

/// Of several at one distance, the oldest.
std::optional<Hit> firstHit(const WorldState& state, const Probe& probe, const QueryDef& def) {
    const BodyTable& bodies = state.data.bodies;
    const float way = length(probe.travel);
    std::optional<Hit> first;
    float lastShare = 1;
    Slot lastSlot = none;
    state.engine->cast(probe.box, probe.travel, lastShare, [&](Slot slot) {
        if (slot == std::exchange(lastSlot, slot) || (slot == def.ignore.slot && bodies.slots.holds(def.ignore)))
            return;
        const std::optional<CastHit> hit = castAt(bodies, slot, probe, lastShare, filterOf(def));
        if (!hit) return;
        const auto share = static_cast<float>(hit->share);
        const Hit found{bodies.slots.idAt(slot), toVec2(hit->point), toVec2(hit->normal), share * way, hit->share == 0};
        if (first && std::tie(first->distance, first->body) <= std::tie(found.distance, found.body)) return;
        first = found;
        lastShare = share;
    });
    return first;
}

void requireWay(Vec2 from, Vec2 to) {
    require("the cast's start", from, allowed::position);
    require("the cast's end", to, allowed::position);
}

/// Oldest first.
std::vector<BodyId> overlapping(const WorldState& state, const Probe& probe, BodyId ignore, RegionFilter sees) {
    std::vector<BodyId> ids = candidates(state, probe.box, ignore);
    std::erase_if(ids, [&](BodyId id) { return !castAt(state.data.bodies, id.slot, probe, 1, sees); });
    return ids;
}

std::vector<BodyId> overlapping(const WorldState& state, const Shape& shape, const Pose& pose, const QueryDef& def) {
    const Geometry geometry = checkedGeometry(shape, pose);
    return overlapping(state, {geometry.pieces, pose, {}}, def.ignore, filterOf(def));
}

/// Oldest first.
std::vector<BodyId> inView(const WorldState& state, const Bounds& view) {
    if (std::isnan(view.min.x) || std::isnan(view.min.y) || std::isnan(view.max.x) || std::isnan(view.max.y))
        fail("World::bodiesInView's bounds are from ", view.min, " to ", view.max, ", but must be numbers");
    const BodyTable& bodies = state.data.bodies;
    const Bounds wider =
        view.grown(BodyTable::usualOverhang).intersection(Bounds{{}, {}}.grown(4 * limits::maxPosition));
    std::vector<BodyId> ids;
    const auto add = [&](Slot slot) { ids.push_back(bodies.slots.idAt(slot)); };
    if (!wider.empty()) state.engine->search(wider, add);
    bodies.conspicuous.forEach(add);
    // What has just moved is drawn anywhere along its way.
    bodies.active.forEach([&](Slot slot) {
        const BodyState& body = bodies.states[slot];
        const Bounds way =
            stretched({body.motion.center, body.motion.center}, body.previous.position - body.motion.center);
        if (body.activity != Activity::Absent && way.grown(body.inertia.reach).overlaps(wider)) add(slot);
    });
    std::sort(ids.begin(), ids.end());
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

template <class HandleType>
std::optional<HandleType> frontOf(const std::vector<HandleType>& bodies) {
    return bodies.empty() ? std::nullopt : std::optional(bodies.front());
}

}  // namespace

std::optional<BodyId> detail::solidOverlapping(const WorldState& state, BodyId body) {
    const BodyState& probe = state.data.bodies.states[body.slot];
    const Geometry& geometry = state.data.bodies.geometry(body.slot);
    std::optional<BodyId> oldest;
    for (const Region& part : geometry.regions) {
        const Filter filter = part.filter.value_or(probe.collider.filter);
        const auto meets = [&](const Collider& other, const Region& region) {
            return other.collides && !region.sensor.value_or(other.sensor) &&
                   passes(filter, region.filter.value_or(other.filter));
        };
        for (const BodyId id : overlapping(state, {geometry.piecesIn(part).pieces, probe.pose(), {}}, body, meets))
            oldest = std::min(oldest.value_or(id), id);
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

std::vector<ConstBody> World::bodiesInView(const Bounds& view) const {
    return handlesOf<ConstBody>(state(), inView(state(), view));
}

std::optional<Hit> World::castRay(Vec2 from, Vec2 to, const QueryDef& def) const {
    requireWay(from, to);
    return firstHit(state(), {{}, {from}, to - from}, def);
}

std::vector<Hit> World::castRayAll(Vec2 from, Vec2 to, const QueryDef& def) const {
    requireWay(from, to);
    const BodyTable& bodies = state().data.bodies;
    const Probe probe({}, {from}, to - from);
    std::vector<BodyId> passed;
    state().engine->cast(probe.box, probe.travel, 1, [&](Slot slot) { passed.push_back(bodies.slots.idAt(slot)); });
    std::sort(passed.begin(), passed.end());
    passed.erase(std::unique(passed.begin(), passed.end()), passed.end());
    std::vector<Hit> hits;
    for (const BodyId id : passed) {
        if (const std::optional<CastHit> hit =
                id == def.ignore ? std::nullopt : castAt(bodies, id.slot, probe, 1, filterOf(def)))
            hits.push_back({id, toVec2(hit->point), toVec2(hit->normal),
                            static_cast<float>(hit->share) * length(to - from), hit->share == 0});
    }
    std::ranges::stable_sort(hits, {}, &Hit::distance);
    return hits;
}

std::optional<Hit> World::castShape(const Shape& shape, Vec2 from, Vec2 to, float angle, const QueryDef& def) const {
    const Geometry geometry = checkedGeometry(shape, {from, angle});
    requireWay(from, to);
    return firstHit(state(), {geometry.pieces, {from, angle}, to - from}, def);
}

}  // namespace froth
