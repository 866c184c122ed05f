#include "world/stuck.hpp"

#include "geometry/casting.hpp"
#include "particles/surfaces.hpp"

#include <algorithm>

namespace froth::detail {

// A particle keeps no note of what it sticks to: as in its flight, it is stuck to what it is within two skins of.
void carryStuckParticles(ParticleTable& particles, const BodyTable& bodies, Slot slot, const Pose& to) {
    const BodyState& body = bodies.states[slot];
    if (body.activity == Activity::Absent || !body.collider.collides) return;
    const Geometry& geometry = *bodies.infos[slot].geometry;
    const Pose from = body.pose();
    particles.slots.forEach([&](Slot setSlot) {
        ParticleSet& set = particles.sets[setSlot];
        if (!set.collides() || set.def.collision.response != HitResponse::Stick) return;
        const Bounds bounds = geometry.boundsAt(from);
        const std::vector<Piece> pieces =
            piecesOf(geometry, from, [&](const Region& part) { return meets(part, body.collider, set.def); });
        for (std::size_t index = 0; index < set.size; ++index) {
            MotionLanes& motion = set.motion[index / blockSize];
            const std::size_t lane = index % blockSize;
            const Vec2 position = motion.position(lane);
            const float reach = set.traits[index / blockSize].radius[lane] + 2 * skinAt(position);
            const auto touches = [&](const Piece& piece) {
                return piece.bounds().grown(reach).contains(position) && cast({{toPoint(position)}, reach}, {}, piece);
            };
            if (bounds.grown(reach).contains(position) && std::ranges::any_of(pieces, touches))
                motion.setPosition(lane, to.toWorld(from.toLocal(position)));
        }
    });
}

}  // namespace froth::detail
