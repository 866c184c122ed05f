#include "particles/grains.hpp"

#include <froth/random.hpp>

#include <bit>

namespace froth::detail {
namespace {

constexpr int velocityPasses = 12;
constexpr int positionPasses = 3;
// In radii:
constexpr float margin = 0.3f;           // the gap within which grains at rest are a pair
constexpr float allowedOverlap = 0.04f;  // which keeps a contact from coming and going
constexpr float longestPush = 0.3f;      // apart, in one pass
constexpr float farthestLook = 10;       // ahead of a fast grain
// These keep the work in bounds when many grains are born at one point.
constexpr int mostPairs = 12;
constexpr int mostLooks = 256;

std::size_t placeOf(std::span<const GrainImpulse> table, std::uint64_t key) {
    auto place = static_cast<std::size_t>((key * 0x9e3779b97f4a7c15U) >> 32);
    while (table[place &= table.size() - 1].key != key && table[place].key != 0) ++place;
    return place;
}

std::uint64_t keyOf(std::uint32_t a, std::uint32_t b) { return std::uint64_t{a} << 32 | b; }

}  // namespace

void GrainSolver::sortIntoCells(const ParticleSet& set, const BlockList<MotionLanes>& before) {
    largestRadius_ = 1e-6f;
    for (std::size_t i = 0; i < set.size; ++i)
        largestRadius_ = std::max(largestRadius_, set.traits[i / blockSize].radius[i % blockSize]);
    grid_.fill(set.size, (2 + margin) * largestRadius_,
               [&](std::size_t i) { return before[i / blockSize].position(i % blockSize); });
    grains_.resize(set.size);
    for (std::size_t place = 0; place < set.size; ++place) {
        const std::uint32_t i = grid_.order()[place];
        const MotionLanes& was = before[i / blockSize];
        const MotionLanes& is = set.motion[i / blockSize];
        const std::size_t lane = i % blockSize;
        grains_[place] = {.start = was.position(lane),
                          .velocity = is.velocity(lane),
                          .inverseMass = 1 / is.mass[lane],
                          .radius = set.traits[i / blockSize].radius[lane],
                          .end = is.position(lane),
                          .index = i,
                          .seed = set.traits[i / blockSize].seed[lane],
                          .gain = length(is.velocity(lane) - was.velocity(lane))};
    }
}

void GrainSolver::findPairs(float seconds) {
    pairs_.clear();
    for (std::uint32_t a = 0; a < grains_.size(); ++a) {
        Grain& grain = grains_[a];
        const float speed = lengthSquared(grain.velocity);
        if (!(speed < forever)) continue;
        // The faster of two looks for the other, and far enough for both their moves.
        const float reach = grain.radius + (1 + margin) * largestRadius_ +
                            std::min(2 * std::sqrt(speed) * seconds, farthestLook * largestRadius_);
        int pairsLeft = mostPairs;
        int looksLeft = mostLooks;
        const auto look = [&](std::uint32_t b) {
            Grain& other = grains_[b];
            const Vec2 apart = grain.start - other.start;
            if (!(lengthSquared(apart) <= reach * reach)) return;
            const float otherSpeed = lengthSquared(other.velocity);
            if (!(otherSpeed < speed || (otherSpeed == speed && b < a))) return;
            const float touching = grain.radius + other.radius;
            const Vec2 move = (grain.velocity - other.velocity) * seconds;
            const float nearest = std::clamp(-dot(apart, move) / (lengthSquared(move) + 1e-20f), 0.0f, 1.0f);
            const float distance = length(apart);
            const float gap = distance - touching;
            if (gap > margin * touching / 2 && lengthSquared(apart + move * nearest) > touching * touching) return;
            const float mass = 1 / (grain.inverseMass + other.inverseMass);
            const Vec2 normal =
                distance > 1e-9f ? apart / distance : rotate({1, 0}, 2 * pi * randomUnit(grain.seed, other.seed));
            pairs_.push_back({a,
                              b,
                              normal,
                              std::max(gap, 0.0f) / seconds,
                              mass,
                              mass,
                              gap,
                              0,
                              {keyOf(std::min(grain.seed, other.seed), std::max(grain.seed, other.seed))}});
            grain.crowded = other.crowded = true;
            --pairsLeft;
        };
        grid_.forEachRun(Bounds{grain.start, grain.start}.grown(reach), [&](std::uint32_t b, std::uint32_t end) {
            for (; b < end && pairsLeft > 0 && looksLeft > 0; ++b, --looksLeft) look(b);
        });
    }
}

/// A grain on its own is left to the cast that follows, as any particle is.
void GrainSolver::findWalls(const Surfaces& surfaces, float seconds) {
    walls_.clear();
    for (std::uint32_t a = 0; a < grains_.size() && !surfaces.empty(); ++a) {
        const Grain& grain = grains_[a];
        if (!grain.crowded) continue;
        surfaces.forEachNear(
            grain.start, grain.start, (1 + margin) * grain.radius + 2 * skinAt(grain.start), 1, 1,
            [&](const Surface& surface, Vec2 /*start*/) {
                const Nearest nearest = nearestOn(surface.shape, grain.start);
                const float gap = nearest.distance - grain.radius - 2 * skinAt(grain.start);
                if (gap > margin * grain.radius || nearest.distance < 0 ||
                    surfaces.letsThrough(surface, grain.start, nearest))
                    return;
                const auto massAlong = [&](Vec2 direction) {
                    return 1 / (grain.inverseMass + surfaces.obstacleOf(surface).give(grain.start, direction));
                };
                walls_.push_back({a,
                                  surface.obstacle,
                                  nearest.normal,
                                  std::max(gap, 0.0f) / seconds,
                                  massAlong(nearest.normal),
                                  massAlong(perp(nearest.normal)),
                                  gap,
                                  0,
                                  {keyOf(grain.seed, surface.key)}});
            });
    }
}

template <class Visit>
void GrainSolver::forEachContact(std::span<Obstacle> obstacles, const Visit& visit) {
    for (Contact& pair : pairs_) {
        Grain& a = grains_[pair.a];
        Grain& b = grains_[pair.b];
        const Vec2 impulse = visit(pair, a.velocity - b.velocity);
        a.velocity += impulse * a.inverseMass;
        b.velocity -= impulse * b.inverseMass;
    }
    for (Contact& wall : walls_) {
        Grain& grain = grains_[wall.a];
        Obstacle& body = obstacles[wall.b];
        const Vec2 impulse = visit(wall, grain.velocity - body.velocityAt(grain.start, wall.normal));
        grain.velocity += impulse * grain.inverseMass;
        if (body.inverseMass > 0) body.push(grain.start, -impulse);
    }
}

void GrainSolver::separate(std::span<const Obstacle> obstacles, float seconds) {
    for (int pass = 0; pass < positionPasses; ++pass) {
        for (const Contact& pair : pairs_) {
            Grain& a = grains_[pair.a];
            Grain& b = grains_[pair.b];
            const float radius = (a.radius + b.radius) / 2;
            const float allowed = (2 - allowedOverlap) * radius;
            const Vec2 apart = a.end - b.end;
            if (!(lengthSquared(apart) < allowed * allowed)) continue;
            const float distance = length(apart);
            const Vec2 push = (distance > 1e-9f ? apart / distance : pair.normal) *
                              (std::min((allowed - distance) / 2, longestPush * radius) * pair.normalMass);
            a.end += push * a.inverseMass;
            b.end -= push * b.inverseMass;
        }
        for (const Contact& wall : walls_) {
            Grain& grain = grains_[wall.a];
            const Vec2 moved =
                grain.end - grain.start - obstacles[wall.b].velocityAt(grain.start, wall.normal) * seconds;
            grain.end -= wall.normal * std::min(wall.gap + skinAt(grain.start) + dot(moved, wall.normal), 0.0f);
        }
    }
}

void GrainSolver::remember(std::vector<GrainImpulse>& table) const {
    table.assign(std::bit_ceil(2 * (pairs_.size() + walls_.size()) + 1), {});
    for (const auto* contacts : {&pairs_, &walls_}) {
        for (const Contact& contact : *contacts) {
            if (contact.impulse.normal > 0) table[placeOf(table, contact.impulse.key)] = contact.impulse;
        }
    }
}

void GrainSolver::solve(ParticleSet& set, const BlockList<MotionLanes>& before, Surfaces& surfaces, float seconds) {
    const CollisionDef& def = set.def.collision;
    const std::span<Obstacle> obstacles = surfaces.obstacles();
    sortIntoCells(set, before);
    findPairs(seconds);
    findWalls(surfaces, seconds);
    if (def.response == HitResponse::Die) walls_.clear();

    forEachContact(obstacles, [](Contact& contact, Vec2 relative) {
        contact.closing = -dot(relative, contact.normal);
        return Vec2{};
    });
    if (set.grainImpulses.empty()) set.grainImpulses.resize(1);
    forEachContact(obstacles, [&](Contact& contact, Vec2 /*relative*/) {
        const GrainImpulse& last = set.grainImpulses[placeOf(set.grainImpulses, contact.impulse.key)];
        contact.impulse = {contact.impulse.key, last.normal, last.tangent};
        return contact.normal * last.normal + perp(contact.normal) * last.tangent;
    });
    for (int pass = 0; pass < velocityPasses; ++pass) {
        forEachContact(obstacles, [friction = def.friction](Contact& contact, Vec2 relative) {
            const GrainImpulse was = contact.impulse;
            GrainImpulse& is = contact.impulse;
            is.normal =
                std::max(was.normal - (dot(relative, contact.normal) + contact.leeway) * contact.normalMass, 0.0f);
            const float grip = friction * is.normal;
            is.tangent =
                std::min(std::max(was.tangent - cross(contact.normal, relative) * contact.tangentMass, -grip), grip);
            return contact.normal * (is.normal - was.normal) + perp(contact.normal) * (is.tangent - was.tangent);
        });
    }
    for (Grain& grain : grains_)
        grain.end += (grain.velocity - set.motion[grain.index / blockSize].velocity(grain.index % blockSize)) * seconds;
    separate(obstacles, seconds);

    // A blow is over at once, so it is no guide to the next substep.
    const Contact* firstWall = walls_.data();
    bool atWalls = false;
    forEachContact(obstacles, [&](Contact& contact, Vec2 relative) {
        atWalls = atWalls || &contact == firstWall;
        const float gain = grains_[contact.a].gain;
        if (contact.impulse.normal == 0 || contact.closing <= 4 * gain) return Vec2{};
        contact.impulse.normal = 0;
        const float rebound = atWalls && def.response != HitResponse::Bounce ? 0 : def.restitution * contact.closing;
        if (rebound <= 2 * gain) return Vec2{};
        return contact.normal * (std::max(rebound - dot(relative, contact.normal), 0.0f) * contact.normalMass);
    });
    remember(set.grainImpulses);
    for (const Grain& grain : grains_)
        set.motion[grain.index / blockSize].set(grain.index % blockSize, grain.end, grain.velocity);
}

}  // namespace froth::detail
