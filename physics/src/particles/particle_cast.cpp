#include "particles/particle_cast.hpp"

namespace froth::detail {
namespace {

constexpr int mostKnocks = 8;  // in a substep; a particle that needs more is wedged
constexpr int mostAdvances = 16;
// Gaps, in skins.
constexpr float settled = 0.94f;
constexpr float contact = 0.25f;
constexpr std::uint32_t noObstacle = ~0U;

struct Approach {
    const Surface* surface = nullptr;
    float share = 2;  ///< of what is left of the flight
    Vec2 point{};     ///< of the center, by the surface as it ends the substep
    Nearest nearest{};
};

/// Conservative advancement (Mirtich, 1996): a convex surface lies behind the plane at its nearest point, so it is
/// safe to move up to that plane, again and again. Particles rest a skin away, but a hit takes coming much closer, so
/// that one that slides along is not caught by the corner of a flush neighbor.
void meet(const Surfaces& surfaces, const Surface& surface, Vec2 start, const Flight& flight, float skin, bool sticky,
          Approach& first) {
    const Vec2 move = flight.to - start;
    float share = 0;
    for (int advances = 0;; ++advances) {
        const Vec2 point = start + move * share;
        const Nearest nearest = surfaces.nearest(surface, point);
        const float gap = nearest.distance - flight.radius;
        const float closing = -dot(move, nearest.normal);
        const float gapAtEnd = gap - closing * (1 - share);  // or more
        const auto sinksIn = [&] {
            return gapAtEnd < settled * skin &&
                   (!nearest.rounded || surfaces.nearest(surface, flight.to).distance - flight.radius < settled * skin);
        };
        const bool touches = advances == 0 && gap < 2 * skin && (sticky || nearest.distance < 0 || sinksIn());
        if (!touches && !(gapAtEnd < contact * skin)) return;
        if (touches || gap < 1.2f * contact * skin || advances == mostAdvances) {
            const bool isFirst =
                share < first.share || (share == first.share && nearest.distance < first.nearest.distance);
            if (isFirst && !surfaces.letsThrough(surface, start, nearest)) first = {&surface, share, point, nearest};
            return;
        }
        share += (gap - contact * skin) / closing;
        if (!(share <= first.share)) return;
    }
}

}  // namespace

Vec2 Knock::response(Vec2 relative, const CollisionDef& def) const {
    if (sticks) return -relative;
    const float closing = -dot(relative, normal);
    if (!(closing > 0)) return {};
    // A semi-implicit velocity is the true one at the middle of the substep. Reflecting that would add or lose energy.
    const float since = press * (when - 0.5f);
    const float rebound = def.response == HitResponse::Bounce ? def.restitution * (closing + since) : 0;
    const float kick = closing + (rebound > 2 * std::fabs(press) ? rebound + since : 0);
    const float grip = def.friction * kick;
    return normal * kick - perp(normal) * std::clamp(cross(normal, relative), -grip, grip);
}

bool Airspace::fly(Flight& flight, std::vector<Knock>& knocks) const {
    const CollisionDef& def = set.collision;
    const float skin = skinAt(flight.from);
    Approach last;
    std::uint32_t escaping = noObstacle;
    for (int count = 0;; ++count) {
        // A wedged particle goes along with the body that it met last, as far as those that hold still allow.
        const bool wedged = count == mostKnocks;
        const bool sticky = def.response == HitResponse::Stick && count == 0;
        Approach first;
        const auto tryOne = [&](const Surface& surface, Vec2 start) {
            if (&surface == last.surface || surface.obstacle == escaping ||
                (wedged && surfaces.obstacleOf(surface).moved))
                return;
            const bool sameFrame = count > 0 && surface.obstacle == last.surface->obstacle && surface.corners > 1 &&
                                   last.surface->corners > 1;
            meet(surfaces, surface, sameFrame ? last.point : start, flight, skin, sticky, first);
        };
        surfaces.forEachNear(flight.from, flight.to, flight.radius + 2 * skin, flight.remaining, first.share, tryOne);
        if (first.surface == nullptr) return count > 0;
        flight.from += (flight.to - flight.from) * first.share;
        flight.remaining *= 1 - first.share;
        if (wedged) {
            flight.to = flight.from;
            return true;
        }

        last = first;
        const Obstacle& body = surfaces.obstacleOf(*first.surface);
        float gap = first.nearest.distance - flight.radius;
        const bool inside = first.nearest.distance < 0;
        if (inside) {
            // Just past the rim, where there is surely room. The rest of its radius follows in the next substep.
            first.nearest = wayOut(*bodies.infos[body.slot].geometry, bodies.states[body.slot], set, first.point);
            gap = first.nearest.distance;
        }
        // Its way out may cross the body's other pieces. Once something turns it back, the body is solid again.
        escaping = inside ? first.surface->obstacle : noObstacle;
        const Vec2 normal = first.nearest.normal;
        const Vec2 relative = flight.velocity - body.velocityAt(first.point, normal);
        const bool arrives = first.share > 0 || def.response != HitResponse::Stick;
        Knock knock{
            .particle = flight.particle,
            .obstacle = first.surface->obstacle,
            .point = first.point + normal * (gap < settled * skin ? skin - gap : 0),
            .normal = normal,
            .velocity = flight.velocity,
            .press = -dot(flight.gain, normal),
            .when = 1 - flight.remaining,
            .sticks = count + 1 == mostKnocks || def.response == HitResponse::Stick || def.response == HitResponse::Die,
            .isNews = set.recordEvents && (def.response == HitResponse::Die ||
                                           (arrives && -dot(relative, normal) > 2 * length(flight.gain) + 0.01f))};
        knock.change = knock.response(relative, def);
        flight.velocity += knock.change;
        if (knock.isNews || body.inverseMass > 0) knocks.push_back(knock);

        const float time = flight.remaining * seconds;
        if (def.response == HitResponse::Die) {
            flight.to = knock.point;
            return true;
        }
        if (inside) {
            flight.to = knock.point;  // any further move might take it into another piece
        } else if (knock.sticks) {
            const Vec2 held = count + 1 == mostKnocks ? first.point : knock.point;
            flight.to =
                surfaces.ride(*first.surface, held, flight.remaining) - perp(normal) * (body.surfaceSpeed * time);
        } else {
            const float sideways = cross(normal, flight.to - first.point + knock.change * time);
            flight.to = knock.point + perp(normal) * sideways +
                        normal * (std::max(dot(relative + knock.change, normal), 0.0f) * time);
        }
    }
}

}  // namespace froth::detail
