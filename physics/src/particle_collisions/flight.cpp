#include "particle_collisions/flight.hpp"

namespace froth::detail {
namespace {

constexpr int mostKnocks = 8;  // in a substep; a particle that needs more is wedged
constexpr int mostAdvances = 12;
constexpr std::uint32_t noObstacle = ~0U;

struct Approach {
    const Surface* surface = nullptr;
    float share = 2;  ///< of what is left of the flight
    Vec2 point{};     ///< of the center, by the surface as it ends the substep
    Nearest nearest{};
};

/// Conservative advancement (Mirtich, 1996): a convex surface lies behind the plane at its nearest point, so it is
/// safe to move up to that plane, again and again.
void meet(const Surfaces& surfaces, const Surface& surface, const Flight& flight, float skin, bool sticky,
          Approach& first) {
    const Vec2 start = surfaces.carry(surface, flight.from, flight.remaining);
    const Vec2 move = flight.to - start;
    float share = 0;
    for (int advances = 0;; ++advances) {
        const Vec2 point = start + move * share;
        const Nearest nearest = surfaces.nearest(surface, point);
        const float gap = nearest.distance - flight.radius;
        const float closing = -dot(move, nearest.normal);
        const bool endsClear = !(gap - closing * (1 - share) < skin / 2);
        if (gap < 2 * skin || advances == mostAdvances) {
            const bool leaves = endsClear && closing < skin / 16 && !sticky && nearest.distance >= 0;
            if (!leaves && !surfaces.letsThrough(surface, start, nearest)) first = {&surface, share, point, nearest};
            return;
        }
        if (endsClear) return;
        share += (gap - skin) / closing;
        if (!(share < first.share)) return;
    }
}

}  // namespace

Vec2 Knock::response(Vec2 relative, const CollisionDef& def) const {
    if (sticks) return -relative;
    const float closing = -dot(relative, normal);
    if (!(closing > 0)) return {};
    // A semi-implicit velocity is the true one at the middle of the substep. Reflecting that would add or lose energy.
    const float since = press * (when - 0.5f);
    const float rebound = def.onHit == OnHit::Bounce ? def.restitution * (closing + since) : 0;
    const float kick = closing + (rebound > 2 * std::fabs(press) ? rebound + since : 0);
    const float grip = def.friction * kick;
    return normal * kick - perp(normal) * std::clamp(cross(normal, relative), -grip, grip);
}

bool Airspace::fly(Flight& flight, std::vector<Knock>& knocks) const {
    const float skin = skinAt(flight.from);
    const Surface* justLeft = nullptr;
    std::uint32_t escaping = noObstacle;
    for (int count = 0;; ++count) {
        Approach first;
        const bool sticky = def.onHit == OnHit::Stick && count == 0;
        surfaces.forEachNear(flight.from, flight.to, flight.radius + 2 * skin, [&](const Surface& surface) {
            if (&surface != justLeft && surface.obstacle != escaping && first.share > 0)
                meet(surfaces, surface, flight, skin, sticky, first);
        });
        if (first.surface == nullptr) return count > 0;

        justLeft = first.surface;
        const Obstacle& body = surfaces.obstacleOf(*first.surface);
        if (first.nearest.distance < 0) {
            first.nearest = wayOut(*bodies.infos[body.slot].geometry, bodies.states[body.slot].pose(), first.point);
            escaping = first.surface->obstacle;
        }
        const Vec2 normal = first.nearest.normal;
        const float gap = first.nearest.distance - flight.radius;
        const Vec2 lift = gap < skin / 2 ? normal * (skin - gap) : Vec2{};
        const Vec2 onward = flight.to - first.point;
        flight.from += (flight.to - flight.from) * first.share;
        flight.remaining *= 1 - first.share;

        const bool wedged = count + 1 == mostKnocks;
        const Vec2 relative = flight.velocity - body.velocityAt(first.point, normal);
        Knock knock{.particle = flight.particle,
                    .obstacle = first.surface->obstacle,
                    .point = first.point + lift,
                    .normal = normal,
                    .velocity = flight.velocity,
                    .press = -dot(flight.gain, normal),
                    .when = 1 - flight.remaining,
                    .sticks = wedged || def.onHit == OnHit::Stick || def.onHit == OnHit::Die};
        const bool arrives = first.share > 0 || def.onHit != OnHit::Stick;
        knock.isNews = keepNews && (def.onHit == OnHit::Die ||
                                    (arrives && -dot(relative, normal) > 2 * length(flight.gain) + 0.01f));
        knock.change = knock.response(relative, def);
        flight.velocity += knock.change;
        if (knock.isNews || body.inverseMass > 0) knocks.push_back(knock);

        if (def.onHit == OnHit::Die || wedged) {
            flight.to = wedged ? flight.from : knock.point;
            return true;
        }
        if (def.onHit == OnHit::Stick) {
            flight.to = body.carry(flight.from, flight.remaining);
            const Nearest there = gap < -flight.radius ? first.nearest : surfaces.nearest(*justLeft, flight.to);
            const float error = flight.radius + skin - there.distance;
            if (std::fabs(error) > skin / 2) flight.to += there.normal * error;
            flight.to -= perp(there.normal) * (body.surfaceSpeed * flight.remaining * seconds);
            continue;
        }
        const float time = flight.remaining * seconds;
        const float leaving = std::max(dot(relative + knock.change, normal), 0.0f);
        flight.to =
            knock.point + perp(normal) * cross(normal, onward + knock.change * time) + normal * (leaving * time);
    }
}

}  // namespace froth::detail
