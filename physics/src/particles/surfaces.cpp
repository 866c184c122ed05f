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

bool meets(const Region& part, const Collider& body, const Filter& set) {
    return !part.sensor.value_or(body.sensor) && passes(part.filter.value_or(body.filter), set);
}

void Surfaces::gather(const BodyTable& bodies, std::span<const Slot> nearby, bool moved, const ParticlesDef& set,
                      const GridDef& gridDef) {
    const Bounds region = gridDef.region.grown(gridDef.margin);
    obstacles_.clear();
    surfaces_.clear();
    sweptBoxes_.clear();
    for (const Slot slot : nearby) {
        const BodyState& body = bodies.states[slot];
        if (!body.collider.collides) continue;
        const Pose start = moved ? body.substepStart : Pose{body.motion.center, body.motion.angle};
        const float reach = body.inertia.reach + length(body.motion.center - start.position);
        if (!region.grown(reach).contains(body.motion.center)) continue;
        obstacles_.push_back(obstacleFrom(body, slot, start, set.collision.pushBodies));
        addPieces(bodies.geometry(slot), body, set, region);
    }
    if (!empty()) grid_.fill(sweptBoxes_, gridDef);
}

void Surfaces::addPieces(const Geometry& geometry, const BodyState& body, const ParticlesDef& set,
                         const Bounds& region) {
    const Pose pose = body.pose();
    const Transform transform = Transform::at(pose.position, pose.angle);
    pieces_.clear();
    const float travel = obstacles_.back().moved ? travelOf(body) : 0;
    geometry.forEachPieceNear(transform.toLocal(region.grown(travel)), [&](Index piece) { pieces_.push_back(piece); });
    std::ranges::sort(pieces_);
    for (const Index index : pieces_) {
        const Piece& piece = geometry.pieces[index];
        if (!meets(geometry.regions[piece.region], body.collider, set)) continue;
        const Surface surface{piece.shape.placed(transform), static_cast<std::uint32_t>(obstacles_.size() - 1),
                              body.seed + index + 1, piece.oneSided};
        const SweptBox sweptBox = sweptBoxOf(surface);
        if (!region.grown(length(sweptBox.half) + sweptBox.travel).contains(sweptBox.center)) continue;
        surfaces_.push_back(surface);
        sweptBoxes_.push_back(sweptBox);
    }
}

/// It lies along the longest edge.
SweptBox Surfaces::sweptBoxOf(const Surface& surface) const {
    const Convex& shape = surface.shape;
    SweptBox sweptBox{.center = shape.corner(0)};
    float longest = 0;
    for (std::size_t i = 0; i < shape.count; ++i) {
        const float edge = lengthSquared(shape.corner(shape.after(i)) - shape.corner(i));
        if (edge > longest) sweptBox.axis = perp(shape.normal(i));
        longest = std::max(longest, edge);
    }
    Bounds box;
    for (std::size_t i = 0; i < shape.count; ++i) box.include(sweptBox.local(shape.corner(i)));
    sweptBox.center += sweptBox.axis * box.center().x + perp(sweptBox.axis) * box.center().y;
    // The last term covers rounding, which grows with the size.
    sweptBox.half = box.grown(shape.radius + 1e-6f * length(box.size())).size() / 2;

    const Obstacle& body = obstacleOf(surface);
    const Vec2 arm = sweptBox.center - body.center;
    sweptBox.startCenter = body.moved ? body.center - body.shift + body.turned.back(arm) : sweptBox.center;
    sweptBox.startAxis = surface.isDisc() ? sweptBox.axis : body.turned.back(sweptBox.axis);
    // Its center runs on an arc, which bulges from the straight way, and the rest swings around the center.
    const float turn = std::min(std::fabs(body.turn), 4.0f);
    const float swing =
        surface.isDisc() ? 0 : length(sweptBox.half) * std::min(turn, 2.0f) + length(arm) * turn * turn / 8;
    sweptBox.travel = length(sweptBox.center - sweptBox.startCenter) + swing;
    return sweptBox;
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
