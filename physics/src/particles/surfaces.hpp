#pragma once

// The bodies as colliding particles meet them: convex pieces in world coordinates, in a grid that is made afresh for
// each set and substep.

#include "base/rotation.hpp"
#include "particles/surface_grid.hpp"
#include "tables/body_table.hpp"
#include "tables/particle_set.hpp"

namespace froth::detail {

/// The gap that particles keep, so that rounding never puts one behind a line.
inline float skinAt(Vec2 point) { return 1e-4f + 2e-6f * (std::fabs(point.x) + std::fabs(point.y)); }

/// The farthest that any point of the body has moved in this substep.
inline float travelOf(const BodyState& body) {
    return length(body.motion.center - body.substepStart.position) +
           std::min(std::fabs(body.motion.angle - body.substepStart.angle), 2.0f) * body.inertia.reach;
}

/// A body at the end of a substep, and how it got there.
struct Obstacle {
    Slot slot = 0;
    Vec2 center{};
    Vec2 shift{};
    float turn = 0;
    Rotation turned{};  ///< by that
    Vec2 velocity{};
    float spin = 0;
    float surfaceSpeed = 0;
    float inverseMass = 0;  ///< 0 unless particles push it
    float inverseMoment = 0;
    Vec2 top{};  ///< for a one-way body, the way that its top faces
    bool moved = false;

    /// Where a point that rides on the body ends up, when `remaining` of the substep is left.
    [[nodiscard]] Vec2 carry(Vec2 point, float remaining) const {
        if (turn == 0) return point + shift * remaining;
        const Vec2 arm = point - center + shift * remaining;
        return center + (remaining == 1 ? turned(arm) : rotate(arm, turn * remaining));
    }
    [[nodiscard]] Vec2 velocityAt(Vec2 point, Vec2 normal) const {
        return velocity + perp(point - center) * spin - perp(normal) * surfaceSpeed;
    }
    /// The velocity that a point gains along `direction` from a unit impulse that way.
    [[nodiscard]] float give(Vec2 point, Vec2 direction) const {
        const float lever = cross(point - center, direction);
        return inverseMass + inverseMoment * lever * lever;
    }
    void push(Vec2 point, Vec2 impulse) {
        velocity += impulse * inverseMass;
        spin += cross(point - center, impulse) * inverseMoment;
    }
};

/// A piece of a body, in world coordinates.
struct Surface {
    Convex shape{};
    std::uint32_t obstacle = 0;
    std::uint32_t key = 0;  ///< the same in every substep
    bool oneSided = false;

    [[nodiscard]] bool isDisc() const { return shape.count == 1; }
};

struct Nearest {
    float distance = 0;    ///< negative inside
    Vec2 normal{};         ///< outward
    bool rounded = false;  ///< at a corner or on a disc, and not on a flat side
};

inline Nearest nearestOn(const Convex& shape, Vec2 point) {
    const auto [face, height, corner] = shape.featureNearest(point);
    if (!corner) return {(shape.count == 2 ? std::fabs(height) : height) - shape.radius, shape.normal(face)};
    const Vec2 away = point - shape.corner(*corner);
    const float distance = length(away);
    const Vec2 anyWay = shape.count == 1 ? Vec2{0, 1} : shape.normal(*corner);
    return {distance - shape.radius, distance > 1e-12f ? away * (1 / distance) : anyWay, true};
}

class Surfaces {
public:
    /// Takes in what the set can meet. `moved` tells whether the bodies have made this substep's moves.
    void gather(const BodyTable& bodies, std::span<const Slot> nearby, bool moved, const ParticlesDef& set,
                const GridDef& gridDef);

    [[nodiscard]] bool empty() const { return surfaces_.empty(); }
    [[nodiscard]] std::span<Obstacle> obstacles() { return obstacles_; }
    [[nodiscard]] const Obstacle& obstacleOf(const Surface& surface) const { return obstacles_[surface.obstacle]; }

    /// Whether a particle that starts there goes through: from behind one-sided ground, or not onto a one-way top.
    [[nodiscard]] bool letsThrough(const Surface& surface, Vec2 start, const Nearest& contact) const;
    /// For a point that `forEachNear` carried along with a disc: adds the disc's own turning.
    [[nodiscard]] Vec2 ride(const Surface& surface, Vec2 carried, float remaining) const;

    /// Lists the lanes whose moves over a whole substep may meet a surface, and returns how many they are.
    std::size_t findNear(const MotionLanes& from, const MotionLanes& to, std::size_t count, Lane<std::uint16_t>& lanes,
                         InstructionSet instructions) const {
        return grid_.findNear(sweptBoxes_, from, to, count, lanes, instructions);
    }

    /// Calls `visit(surface, start)`, perhaps more than once each, for those that come within `reach` of a move that
    /// takes the `remaining` share of the substep. `start` is where `from` ends up if it moves along with the surface;
    /// a disc's own turning is left out of that, since it would only make a straight path cut the disc.
    template <class Visit>
    void forEachNear(Vec2 from, Vec2 to, float reach, float remaining, const float& enough, const Visit& visit) const {
        grid_.forEachNear(from, to, enough, [&](std::uint32_t index) {
            const SweptBox& sweptBox = sweptBoxes_[index];
            const Vec2 end = sweptBox.local(to);
            if (!(sweptBox.clearance(sweptBox.local(from), end) < reach + sweptBox.travel * remaining)) return;
            const Vec2 start = carry(index, from, remaining);
            if (sweptBox.clearance(sweptBox.local(start), end) < reach) visit(surfaces_[index], start);
        });
    }

private:
    [[nodiscard]] Vec2 carry(std::uint32_t index, Vec2 point, float remaining) const;
    void addPieces(const Geometry& geometry, const BodyState& body, const ParticlesDef& set, const Bounds& region);
    [[nodiscard]] SweptBox sweptBoxOf(const Surface& surface) const;

    std::vector<Index> pieces_;
    std::vector<Obstacle> obstacles_;
    std::vector<Surface> surfaces_;
    std::vector<SweptBox> sweptBoxes_;  ///< one for each surface
    SurfaceGrid grid_;
};

inline bool Surfaces::letsThrough(const Surface& surface, Vec2 start, const Nearest& contact) const {
    if (surface.oneSided && dot(start - surface.shape.corner(0), surface.shape.normal(0)) < 0) return true;
    const Vec2 top = obstacleOf(surface).top;
    return top != Vec2{} && (contact.distance < 0 || dot(contact.normal, top) < 0.5f);
}

inline Vec2 Surfaces::carry(std::uint32_t index, Vec2 point, float remaining) const {
    const Surface& surface = surfaces_[index];
    const Obstacle& body = obstacleOf(surface);
    if (!body.moved) return point;
    if (!surface.isDisc()) return body.carry(point, remaining);
    return point + (sweptBoxes_[index].center - sweptBoxes_[index].startCenter) * remaining;
}

inline Vec2 Surfaces::ride(const Surface& surface, Vec2 carried, float remaining) const {
    const float turn = obstacleOf(surface).turn * remaining;
    if (!surface.isDisc() || turn == 0) return carried;
    const Vec2 center = surface.shape.corner(0);
    return center + rotate(carried - center, turn);
}

inline Filter filterOf(const ParticlesDef& set) { return {.category = set.category, .mask = set.collision.mask}; }

/// Whether the particles of a set collide with that region of a body.
bool meets(const Region& part, const Collider& body, const Filter& set);
inline bool meets(const Region& part, const Collider& body, const ParticlesDef& set) {
    return meets(part, body, filterOf(set));
}

/// Whether a point in the shape's own frame is in it, or within a margin. `counts(region)` tells which parts do.
template <class Counts>
bool isWithin(const Geometry& geometry, Vec2 local, float margin, const Counts& counts) {
    bool within = false;
    geometry.forEachPieceNear(Bounds{local, local}.grown(margin), [&](Index index) {
        const Piece& piece = geometry.pieces[index];
        within = within || (counts(geometry.regions[piece.region]) && nearestOn(piece.shape, local).distance <= margin);
    });
    return within;
}

/// The way out of the parts that a set meets, for a point inside them. It is never through a seam between pieces.
Nearest wayOut(const Geometry& geometry, const BodyState& body, const ParticlesDef& set, Vec2 point);

}  // namespace froth::detail
