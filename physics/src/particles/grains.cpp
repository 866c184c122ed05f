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

constexpr std::size_t smallestBand = 3000;  // grains
constexpr std::size_t mostBands = 32;

std::uint64_t keyOf(std::uint32_t a, std::uint32_t b) { return std::uint64_t{a} << 32 | b; }

}  // namespace

template <class Visit>
void GrainSolver::forEachBand(const Visit& visit) {
    threads_->forRanges(bands_.size(), 1, [&](std::size_t first, std::size_t last) {
        for (std::size_t band = first; band < last; ++band) visit(bands_[band]);
    });
}

template <class Visit>
void GrainSolver::forEachPair(const Visit& visit) {
    forEachBand([&](Band& band) {
        for (Contact& pair : band.inner) visit(pair, grains_[pair.a], grains_[pair.b]);
    });
    for (Band& band : bands_) {
        for (Contact& pair : band.outer) visit(pair, grains_[pair.a], grains_[pair.b]);
    }
}

void GrainSolver::sortIntoCells() {
    largestRadius_ = 1e-6f;
    members_.clear();
    for (std::uint32_t own = 0; own < sets_.size(); ++own) {
        ParticleSet& set = *sets_[own].set;
        set.grainImpulses.resize(set.size);
        for (std::uint32_t i = 0; i < set.size; ++i) {
            members_.emplace_back(own, i);
            largestRadius_ = std::max(largestRadius_, set.traits[i / blockSize].radius[i % blockSize]);
        }
    }
    const std::size_t count = members_.size();
    grid_.fill(count, (2 + margin) * largestRadius_, [&](std::size_t member) {
        const auto [own, i] = members_[member];
        return (*sets_[own].before)[i / blockSize].position(i % blockSize);
    });
    grains_.resize(count);
    bands_.resize(std::bit_floor(std::clamp<std::size_t>(count / smallestBand, 1, mostBands)));
    for (std::size_t i = 0; i < bands_.size(); ++i) {
        bands_[i].first = static_cast<std::uint32_t>(count * i / bands_.size());
        bands_[i].end = static_cast<std::uint32_t>(count * (i + 1) / bands_.size());
    }
    forEachBand([&](const Band& band) {
        for (std::size_t place = band.first; place < band.end; ++place) {
            const auto [own, i] = members_[grid_.order()[place]];
            const ParticleSet& set = *sets_[own].set;
            const MotionLanes& was = (*sets_[own].before)[i / blockSize];
            const MotionLanes& is = set.motion[i / blockSize];
            const std::size_t lane = i % blockSize;
            grains_[place] = {.start = was.position(lane),
                              .velocity = is.velocity(lane),
                              .inverseMass = 1 / is.mass[lane],
                              .radius = set.traits[i / blockSize].radius[lane],
                              .end = is.position(lane),
                              .index = i,
                              .set = own,
                              .seed = set.traits[i / blockSize].seed[lane],
                              .gain = length(is.velocity(lane) - was.velocity(lane))};
        }
    });
}

void GrainSolver::findPairs(Band& band, float seconds) const {
    band.inner.clear();
    band.outer.clear();
    for (std::uint32_t a = band.first; a < band.end; ++a) {
        const Grain& grain = grains_[a];
        const float speed = lengthSquared(grain.velocity);
        if (!(speed < forever)) continue;
        // The faster of two looks for the other, and far enough for both their moves.
        const float reach = grain.radius + (1 + margin) * largestRadius_ +
                            std::min(2 * std::sqrt(speed) * seconds, farthestLook * largestRadius_);
        int pairsLeft = mostPairs;
        int looksLeft = mostLooks;
        const auto look = [&](std::uint32_t b) {
            const Grain& other = grains_[b];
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
            (b >= band.first && b < band.end ? band.inner : band.outer)
                .push_back({a,
                            b,
                            normal,
                            std::max(gap, 0.0f) / seconds,
                            mass,
                            mass,
                            gap,
                            0,
                            {keyOf(std::min(grain.seed, other.seed), std::max(grain.seed, other.seed))},
                            grain.set == other.set ? defOf(grain).friction
                                                   : std::sqrt(defOf(grain).friction * defOf(other).friction)});
            --pairsLeft;
        };
        grid_.forEachRun(Bounds{grain.start, grain.start}.grown(reach), [&](std::uint32_t b, std::uint32_t end) {
            for (; b < end && pairsLeft > 0 && looksLeft > 0; ++b, --looksLeft) look(b);
        });
    }
}

/// A grain on its own is left to the cast that follows, as any particle is.
void GrainSolver::findWalls(Band& band, const Surfaces& surfaces, float seconds) const {
    for (std::uint32_t a = band.first; a < band.end && !surfaces.empty(); ++a) {
        const Grain& grain = grains_[a];
        if (!grain.crowded || defOf(grain).response == HitResponse::Die) continue;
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
                band.walls.push_back({a,
                                      surface.obstacle,
                                      nearest.normal,
                                      std::max(gap, 0.0f) / seconds,
                                      massAlong(nearest.normal),
                                      massAlong(perp(nearest.normal)),
                                      gap,
                                      0,
                                      {keyOf(grain.seed, surface.key)},
                                      defOf(grain).friction});
            });
    }
}

template <class Visit>
void GrainSolver::forEachContact(std::span<Obstacle> obstacles, const Visit& visit) {
    forEachPair([&](Contact& pair, Grain& a, Grain& b) {
        const Vec2 impulse = visit(pair, a.velocity - b.velocity, false);
        a.velocity += impulse * a.inverseMass;
        b.velocity -= impulse * b.inverseMass;
    });
    for (Band& band : bands_) {
        for (Contact& wall : band.walls) {
            Grain& grain = grains_[wall.a];
            Obstacle& body = obstacles[wall.b];
            const Vec2 impulse = visit(wall, grain.velocity - body.velocityAt(grain.start, wall.normal), true);
            grain.velocity += impulse * grain.inverseMass;
            if (body.inverseMass > 0) body.push(grain.start, -impulse);
        }
    }
}

/// One of a contact's grains keeps its impulse for the next substep. Each gets about half of its own.
GrainImpulses& GrainSolver::keptFor(const Contact& contact, bool atWall) const {
    const Grain& a = grains_[contact.a];
    const Grain& b = atWall ? a : grains_[contact.b];
    const bool first =
        a.radius != b.radius ? a.radius < b.radius : (a.seed < b.seed) == (((a.seed ^ b.seed) >> 16 & 1) != 0);
    const Grain& keeper = first ? a : b;
    return sets_[keeper.set].set->grainImpulses[keeper.index];
}

void GrainSolver::warmStart(std::span<Obstacle> obstacles) {
    forEachContact(obstacles, [&](Contact& contact, Vec2 /*relative*/, bool atWall) {
        const GrainImpulses& kept = keptFor(contact, atWall);
        const auto last = std::ranges::find(kept, contact.impulse.key, &GrainImpulse::key);
        if (last != kept.end()) contact.impulse = *last;
        return contact.normal * contact.impulse.normal + perp(contact.normal) * contact.impulse.tangent;
    });
}

void GrainSolver::separate(std::span<const Obstacle> obstacles, float seconds) {
    for (int pass = 0; pass < positionPasses; ++pass) {
        forEachPair([](const Contact& pair, Grain& a, Grain& b) {
            const float radius = (a.radius + b.radius) / 2;
            const float allowed = (2 - allowedOverlap) * radius;
            const Vec2 apart = a.end - b.end;
            if (!(lengthSquared(apart) < allowed * allowed)) return;
            const float distance = length(apart);
            const Vec2 push = (distance > 1e-9f ? apart / distance : pair.normal) *
                              (std::min((allowed - distance) / 2, longestPush * radius) * pair.normalMass);
            a.end += push * a.inverseMass;
            b.end -= push * b.inverseMass;
        });
        for (const Band& band : bands_) {
            for (const Contact& wall : band.walls) {
                Grain& grain = grains_[wall.a];
                const Vec2 moved =
                    grain.end - grain.start - obstacles[wall.b].velocityAt(grain.start, wall.normal) * seconds;
                grain.end -= wall.normal * std::min(wall.gap + skinAt(grain.start) + dot(moved, wall.normal), 0.0f);
            }
        }
    }
}

void GrainSolver::bounceAndRemember(std::span<Obstacle> obstacles) {
    forEachContact(obstacles, [&](Contact& contact, Vec2 relative, bool atWall) {
        const float gain = grains_[contact.a].gain;
        if (contact.impulse.normal == 0) return Vec2{};
        // A blow is over at once, so it is no guide to the next substep.
        if (contact.closing <= 4 * gain) {
            GrainImpulses& kept = keptFor(contact, atWall);
            if (const auto free = std::ranges::find(kept, 0U, &GrainImpulse::key); free != kept.end())
                *free = contact.impulse;
            return Vec2{};
        }
        const CollisionDef& def = defOf(grains_[contact.a]);
        const float restitution = !atWall ? std::max(def.restitution, defOf(grains_[contact.b]).restitution)
                                  : def.response == HitResponse::Bounce ? def.restitution
                                                                        : 0;
        const float rebound = restitution * contact.closing;
        if (rebound <= 2 * gain) return Vec2{};
        return contact.normal * (std::max(rebound - dot(relative, contact.normal), 0.0f) * contact.normalMass);
    });
}

void GrainSolver::solve(std::span<const MovedSet> sets, Surfaces& surfaces, float seconds, ThreadPool& threads) {
    sets_ = sets;
    const std::span<Obstacle> obstacles = surfaces.obstacles();
    threads_ = &threads;
    sortIntoCells();
    forEachBand([&](Band& band) { findPairs(band, seconds); });
    forEachPair([](Contact& pair, Grain& a, Grain& b) {
        a.crowded = b.crowded = true;
        pair.closing = -dot(a.velocity - b.velocity, pair.normal);
    });
    forEachBand([&](Band& band) {
        band.walls.clear();
        findWalls(band, surfaces, seconds);
        for (Contact& wall : band.walls)
            wall.closing =
                -dot(grains_[wall.a].velocity - obstacles[wall.b].velocityAt(grains_[wall.a].start, wall.normal),
                     wall.normal);
    });

    warmStart(obstacles);
    for (int pass = 0; pass < velocityPasses; ++pass) {
        forEachContact(obstacles, [](Contact& contact, Vec2 relative, bool /*atWall*/) {
            const GrainImpulse was = contact.impulse;
            GrainImpulse& is = contact.impulse;
            is.normal =
                std::max(was.normal - (dot(relative, contact.normal) + contact.leeway) * contact.normalMass, 0.0f);
            const float grip = contact.friction * is.normal;
            is.tangent =
                std::min(std::max(was.tangent - cross(contact.normal, relative) * contact.tangentMass, -grip), grip);
            return contact.normal * (is.normal - was.normal) + perp(contact.normal) * (is.tangent - was.tangent);
        });
    }
    const auto forEachGrain = [&](const auto& visit) {
        forEachBand([&](const Band& band) {
            for (Grain& grain : std::span(grains_).subspan(band.first, band.end - band.first))
                visit(grain, sets[grain.set].set->motion[grain.index / blockSize], grain.index % blockSize);
        });
    };
    forEachGrain([&](Grain& grain, const MotionLanes& motion, std::size_t lane) {
        grain.end += (grain.velocity - motion.velocity(lane)) * seconds;
        sets[grain.set].set->grainImpulses[grain.index] = {};
    });
    separate(obstacles, seconds);
    bounceAndRemember(obstacles);
    forEachGrain(
        [](const Grain& grain, MotionLanes& motion, std::size_t lane) { motion.set(lane, grain.end, grain.velocity); });
}

}  // namespace froth::detail
