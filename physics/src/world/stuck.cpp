#include "world/stuck.hpp"

#include "particles/surfaces.hpp"

#include <algorithm>

namespace froth::detail {

// A particle keeps no note of what it sticks to: as in its cast, it is stuck to what it is within two skins of.
void carryStuckParticles(ParticleTable& particles, const BodyTable& bodies, Slot slot, const Pose& to) {
    const BodyState& body = bodies.states[slot];
    if (body.activity == Activity::Absent || !body.collider.collides) return;
    const Geometry& geometry = bodies.geometry(slot);
    const Pose from = body.pose();
    particles.slots.forEach([&](Slot setSlot) {
        ParticleSet& set = particles.sets[setSlot];
        if (!set.collides() || set.def.collision.response != HitResponse::Stick) return;
        const Bounds bounds = geometry.boundsAt(from);
        std::vector<Convex> pieces;
        for (const Region& part : geometry.regions) {
            if (!meets(part, body.collider, set.def)) continue;
            for (const Piece& piece : geometry.piecesIn(part).pieces)
                pieces.push_back(piece.shape.placed(Transform::at(from.position, from.angle)));
        }
        for (std::size_t index = 0; index < set.size; ++index) {
            MotionLanes& motion = set.motion[index / blockSize];
            const std::size_t lane = index % blockSize;
            const Vec2 position = motion.position(lane);
            const float reach = set.traits[index / blockSize].radius[lane] + 2 * skinAt(position);
            const auto touches = [&](const Convex& piece) { return nearestOn(piece, position).distance <= reach; };
            if (bounds.grown(reach).contains(position) && std::ranges::any_of(pieces, touches))
                motion.setPosition(lane, to.toWorld(from.toLocal(position)));
        }
    });
}

}  // namespace froth::detail
