#include "particles/particle_cast.hpp"
#include "geometry/advancement.hpp"

namespace froth::detail {
namespace {

constexpr int maxContacts = 8;  // in a substep; a particle that needs more is wedged
constexpr int maxAdvances = 16;
// Gaps, in skins.
constexpr float settled = 0.94f;
constexpr float hitGap = 0.25f;
constexpr std::uint32_t noObstacle = ~0U;

struct SurfaceHit {
    const Surface* surface = nullptr;
    float share = 2;  ///< of what is left of the move
    Vec2 point{};     ///< of the center, by the surface as it ends the substep
    Nearest nearest{};
};

/// Particles rest a skin away, but a hit takes coming much closer, so that one that slides along is not caught by the
/// corner of a flush neighbor.
void castAt(const Surfaces& surfaces, const Surface& surface, Vec2 start, const ParticleMove& move, float skin,
            bool sticky, SurfaceHit& first) {
    const Vec2 travel = move.to - start;
    SurfaceHit hit{&surface};
    const auto gapAt = [&](float share) {
        const Vec2 point = start + travel * share;
        const Nearest nearest = nearestOn(surface.shape, point);
        hit = {&surface, share, point, nearest};
        const float gap = nearest.distance - move.radius;
        const float closing = -dot(travel, nearest.normal);
        const auto sinksIn = [&] {
            return gap - closing < settled * skin &&
                   (!nearest.rounded || nearestOn(surface.shape, move.to).distance - move.radius < settled * skin);
        };
        return Gap<float>{gap, closing, share == 0 && gap < 2 * skin && (sticky || nearest.distance < 0 || sinksIn())};
    };
    const float target = hitGap * skin;
    if (!advanceToContact<float>({target, target, 1.2f * target, first.share, maxAdvances}, gapAt)) return;
    const bool isFirst = hit.share < first.share || hit.nearest.distance < first.nearest.distance;
    if (isFirst && !surfaces.letsThrough(surface, start, hit.nearest)) first = hit;
}

}  // namespace

Vec2 ParticleContact::response(Vec2 relative, const CollisionDef& def) const {
    if (sticks) return -relative;
    const float closing = -dot(relative, normal);
    if (!(closing > 0)) return {};
    // A semi-implicit velocity is the true one at the middle of the substep. Reflecting that would add or lose energy.
    const float since = press * (when - 0.5f);
    const float rebound = def.response == HitResponse::Bounce ? def.restitution * (closing + since) : 0;
    const float normalChange = closing + (rebound > 2 * std::fabs(press) ? rebound + since : 0);
    const float grip = def.friction * normalChange;
    return normal * normalChange - perp(normal) * std::clamp(cross(normal, relative), -grip, grip);
}

bool ParticleCaster::cast(ParticleMove& move, std::vector<ParticleContact>& contacts) const {
    const CollisionDef& def = set.collision;
    const float skin = skinAt(move.from);
    SurfaceHit last;
    std::uint32_t escaping = noObstacle;
    for (int count = 0;; ++count) {
        // A wedged particle goes along with the body that it met last, as far as those that hold still allow.
        const bool wedged = count == maxContacts;
        const bool sticky = def.response == HitResponse::Stick && count == 0;
        SurfaceHit first;
        const auto tryOne = [&](const Surface& surface, Vec2 start) {
            if (&surface == last.surface || surface.obstacle == escaping ||
                (wedged && surfaces.obstacleOf(surface).moved))
                return;
            const bool sameFrame =
                count > 0 && surface.obstacle == last.surface->obstacle && !surface.isDisc() && !last.surface->isDisc();
            castAt(surfaces, surface, sameFrame ? last.point : start, move, skin, sticky, first);
        };
        surfaces.forEachNear(move.from, move.to, move.radius + 2 * skin, move.remaining, first.share, tryOne);
        if (first.surface == nullptr) return count > 0;
        move.from += (move.to - move.from) * first.share;
        move.remaining *= 1 - first.share;
        if (wedged) {
            move.to = move.from;
            return true;
        }

        last = first;
        const Obstacle& body = surfaces.obstacleOf(*first.surface);
        float gap = first.nearest.distance - move.radius;
        const bool inside = first.nearest.distance < 0;
        if (inside) {
            // Just past the rim, where there is surely room. The rest of its radius follows in the next substep.
            first.nearest = wayOut(bodies.geometry(body.slot), bodies.states[body.slot], set, first.point);
            gap = first.nearest.distance;
        }
        // Its way out may cross the body's other pieces. Once something turns it back, the body is solid again.
        escaping = inside ? first.surface->obstacle : noObstacle;
        const Vec2 normal = first.nearest.normal;
        const Vec2 relative = move.velocity - body.velocityAt(first.point, normal);
        const bool arrives = first.share > 0 || def.response != HitResponse::Stick;
        ParticleContact contact{
            .particle = move.particle,
            .obstacle = first.surface->obstacle,
            .point = first.point + normal * (gap < settled * skin ? skin - gap : 0),
            .normal = normal,
            .velocity = move.velocity,
            .press = -dot(move.gain, normal),
            .when = 1 - move.remaining,
            .sticks =
                count + 1 == maxContacts || def.response == HitResponse::Stick || def.response == HitResponse::Die,
            .isHit = set.recordEvents && (def.response == HitResponse::Die ||
                                          (arrives && -dot(relative, normal) > 2 * length(move.gain) + 0.01f))};
        contact.change = contact.response(relative, def);
        move.velocity += contact.change;
        if (contact.isHit || body.inverseMass > 0) contacts.push_back(contact);

        const float time = move.remaining * seconds;
        if (def.response == HitResponse::Die) {
            move.to = contact.point;
            return true;
        }
        if (inside) {
            move.to = contact.point;  // any further move might take it into another piece
        } else if (contact.sticks) {
            const Vec2 held = count + 1 == maxContacts ? first.point : contact.point;
            move.to = surfaces.ride(*first.surface, held, move.remaining) - perp(normal) * (body.surfaceSpeed * time);
        } else {
            const float sideways = cross(normal, move.to - first.point + contact.change * time);
            move.to = contact.point + perp(normal) * sideways +
                      normal * (std::max(dot(relative + contact.change, normal), 0.0f) * time);
        }
    }
}

}  // namespace froth::detail
