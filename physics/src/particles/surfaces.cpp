#include "particles/surfaces.hpp"

namespace froth::detail {
namespace {

Obstacle obstacleFrom(const BodyState& body, Slot slot, const Pose& start, bool pushed) {
    const Motion& motion = body.motion;
    const bool gives = pushed && body.type == BodyType::Dynamic;
    return {.slot = slot,
            .center = motion.center,
            .shift = motion.center - start.position,
            .turn = motion.angle - start.angle,
            .turned = Rotation(motion.angle - start.angle),
            .velocity = motion.velocity,
            .spin = motion.spin,
            .surfaceSpeed = body.collider.surfaceSpeed,
            .inverseMass = gives ? 1 / body.inertia.mass : 0,
            .inverseMoment = gives && body.inertia.turns ? 1 / body.inertia.moment : 0,
            .top = body.collider.oneWay ? rotate({0, 1}, motion.angle) : Vec2{},
            .moved = motion.center != start.position || motion.angle != start.angle};
}

}  // namespace

bool meets(const Region& part, const Collider& body, const ParticlesDef& set) {
    const Filter filter = part.filter.value_or(body.filter);
    return !part.sensor.value_or(body.sensor) && (filter.category & set.collision.mask) != 0 &&
           (filter.mask & set.category) != 0;
}

void Surfaces::gather(const BodyTable& bodies, std::span<const Pose> starts, const ParticlesDef& set,
                      const Traffic& traffic) {
    const Bounds region = traffic.region.grown(traffic.margin);
    obstacles_.clear();
    surfaces_.clear();
    corners_.clear();
    casings_.clear();
    for (Slot slot = 0; slot < bodies.states.size(); ++slot) {
        const BodyState& body = bodies.states[slot];
        if (body.activity == Activity::Absent || !body.collider.collides) continue;
        const Pose start = starts.empty() ? Pose{body.motion.center, body.motion.angle} : starts[slot];
        const float reach = body.inertia.reach + length(body.motion.center - start.position);
        if (!region.grown(reach).contains(body.motion.center)) continue;
        obstacles_.push_back(obstacleFrom(body, slot, start, set.collision.pushBodies));
        addPieces(*bodies.infos[slot].geometry, body, set, region);
    }
    if (!empty()) grid_.fill(casings_, traffic);
}

void Surfaces::addPieces(const Geometry& geometry, const BodyState& body, const ParticlesDef& set,
                         const Bounds& region) {
    const Pose pose = body.pose();
    std::uint32_t key = body.seed;
    const Rotation turned(pose.angle);
    const auto addCorner = [&](Vec2 local) { corners_.push_back({pose.position + turned(local), {0, 1}}); };
    const auto finish = [&](std::size_t corners, float radius, bool oneSided) {
        finishPiece({.firstCorner = static_cast<std::uint32_t>(corners_.size() - corners),
                     .corners = static_cast<std::uint32_t>(corners),
                     .obstacle = static_cast<std::uint32_t>(obstacles_.size() - 1),
                     .key = ++key,
                     .radius = radius,
                     .oneSided = oneSided},
                    region);
    };
    for (const Region& part : geometry.regions) {
        if (!meets(part, body.collider, set)) continue;
        const RegionPieces pieces = geometry.piecesIn(part);
        for (const auto discs : {pieces.discs, pieces.caps}) {
            for (const Outline::Disc& disc : discs) {
                addCorner(disc.center);
                finish(1, disc.radius, false);
            }
        }
        for (const Ring& ring : pieces.convexParts) {
            for (const Point point : ring) addCorner(toVec2(point));
            finish(ring.size(), 0, false);
        }
        for (const Outline::Line& line : pieces.lines) {
            for (std::size_t i = line.closed ? 0 : 1; i < line.points.size(); ++i) {
                addCorner(line.points[i == 0 ? line.points.size() - 1 : i - 1]);
                addCorner(line.points[i]);
                finish(2, 0, line.oneSided);
            }
        }
    }
}

void Surfaces::finishPiece(Surface surface, const Bounds& region) {
    // Far from the origin, corners that are close can round to one point, which has no edge.
    const auto first = corners_.begin() + surface.firstCorner;
    corners_.erase(
        std::unique(first, corners_.end(), [](const Corner& a, const Corner& b) { return a.point == b.point; }),
        corners_.end());
    if (corners_.end() - first > 1 && corners_.back().point == first->point) corners_.pop_back();
    const std::span corners(first, corners_.end());
    surface.corners = static_cast<std::uint32_t>(corners.size());

    for (std::size_t i = 0; i < corners.size() && corners.size() > 1; ++i)
        corners[i].normal = -perp(normalize(corners[i + 1 == corners.size() ? 0 : i + 1].point - corners[i].point));
    const Casing casing = casingOf(surface);
    if (!region.grown(length(casing.half) + casing.travel).contains(casing.center))
        return corners_.resize(surface.firstCorner);
    surfaces_.push_back(surface);
    casings_.push_back(casing);
}

/// It lies along the longest edge.
Casing Surfaces::casingOf(const Surface& surface) const {
    const std::span corners(&corners_[surface.firstCorner], surface.corners);
    Casing casing{.center = corners[0].point};
    float longest = 0;
    forEachEdge(corners, [&](const Corner& from, const Corner& to) {
        if (lengthSquared(to.point - from.point) > longest) casing.axis = perp(from.normal);
        longest = std::max(longest, lengthSquared(to.point - from.point));
    });
    Bounds box;
    for (const Corner& corner : corners) box.include(casing.local(corner.point));
    casing.center += casing.axis * box.center().x + perp(casing.axis) * box.center().y;
    // The last term covers rounding, which grows with the size.
    casing.half = box.grown(surface.radius + 1e-6f * length(box.size())).size() / 2;

    const Obstacle& body = obstacleOf(surface);
    const Vec2 arm = casing.center - body.center;
    casing.startCenter = body.moved ? body.center - body.shift + body.turned.back(arm) : casing.center;
    casing.startAxis = surface.corners == 1 ? casing.axis : body.turned.back(casing.axis);
    // Its center runs on an arc, which bulges from the straight way, and the rest swings around the center.
    const float turn = std::min(std::fabs(body.turn), 4.0f);
    const float swing =
        surface.corners == 1 ? 0 : length(casing.half) * std::min(turn, 2.0f) + length(arm) * turn * turn / 8;
    casing.travel = length(casing.center - casing.startCenter) + swing;
    return casing;
}

Nearest wayOut(const Geometry& geometry, const BodyState& body, const ParticlesDef& set, Vec2 point) {
    const Pose pose = body.pose();
    const Vec2 inside = pose.toLocal(point);
    const auto isSolidAt = [&](Vec2 local) {
        return std::ranges::any_of(geometry.regions, [&](const Region& part) {
            return meets(part, body.collider, set) && geometry.piecesIn(part).contains(local);
        });
    };
    Nearest best{-forever, {0, 1}};
    Nearest anyRim = best;
    const auto consider = [&](Vec2 rim, Vec2 outward) {
        const float depth = length(rim - inside);
        const Nearest exit{-depth, depth > 1e-6f ? (rim - inside) / depth : outward};
        if (exit.distance > anyRim.distance) anyRim = exit;
        if (exit.distance > best.distance && !isSolidAt(rim + exit.normal * skinAt(point))) best = exit;
    };
    for (const Region& part : geometry.regions) {
        if (!meets(part, body.collider, set)) continue;
        const RegionPieces pieces = geometry.piecesIn(part);
        for (const auto discs : {pieces.discs, pieces.caps}) {
            for (const Outline::Disc& disc : discs) {
                const Vec2 outward = inside == disc.center ? Vec2{0, 1} : normalize(inside - disc.center);
                consider(disc.center + outward * disc.radius, outward);
            }
        }
        for (const Ring& ring : pieces.convexParts) {
            forEachEdge(ring, [&](Point from, Point to) {
                const Vec2 a = toVec2(from);
                const Vec2 b = toVec2(to);
                if (a == b) return;
                const float along = std::clamp(dot(inside - a, b - a) / lengthSquared(b - a), 0.0f, 1.0f);
                consider(a + (b - a) * along, -perp(normalize(b - a)));
            });
        }
    }
    if (best.distance == -forever) best = anyRim;
    return {best.distance, rotate(best.normal, pose.angle)};
}

}  // namespace froth::detail
