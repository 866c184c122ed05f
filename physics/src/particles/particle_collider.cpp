#include "particles/particle_collider.hpp"

#include "base/allowed.hpp"
#include "base/prefetch.hpp"

#include <numeric>

namespace froth::detail {
namespace {

constexpr std::size_t collidingBlocksPerTask = 4;

void prefetchFor(std::span<const ParticleContact> contacts, const MotionLanes& motion) {
    for (const ParticleContact& contact : contacts) {
        for (const Lane<float>* lane : {&motion.mass, &motion.vx, &motion.vy})
            prefetch(&(*lane)[contact.particle % blockSize]);
    }
}

}  // namespace

void ParticleCollider::gather(const CollisionTask& task, Bodies bodies) {
    const float seconds = task.now.substepLength;
    Extent extent;
    std::size_t count = 0;
    for (const auto [set, before] : task.sets) {
        extent.include(extents_.measure(*set, *before, task.threads, task.instructions));
        count += set->size;
    }
    // A body that hits a particle can send it off at twice its own speed.
    const float farthest = extent.move + (bodies == Bodies::Moved ? 2 * fastestSurface_ * seconds : 0);
    const Bounds everywhere = Bounds{{}, {}}.grown(2 * limits::maxPosition);
    const Bounds region =
        extent.starts.grown(std::min(farthest, limits::maxPosition) + extent.radius).intersection(everywhere);
    const float skin = std::max(skinAt(region.min), skinAt(region.max));
    const GridDef grid{region, (bodies == Bodies::Moved ? 1 : 1.5f) * extent.radius + 3 * skin,
                       std::min(extent.move, 2.5f * (extent.moves / static_cast<float>(count))), count};
    task.engine.listNear(region.grown(grid.margin + (bodies == Bodies::Moved ? farthestSurface_ : 0)), nearby_);
    surfaces_.gather(task.bodies, nearby_, bodies == Bodies::Moved, task.sets[0].set->def, grid);
    if (bodies != Bodies::Frozen) return;
    for (Obstacle& obstacle : surfaces_.obstacles())
        obstacle = {.slot = obstacle.slot, .center = obstacle.center, .top = obstacle.top};
}

void ParticleCollider::noteMoves(const BodyTable& bodies) {
    fastestSurface_ = farthestSurface_ = 0;
    bodies.forEachAwake([&](Slot slot) {
        const BodyState& body = bodies.states[slot];
        const float speed = length(body.motion.velocity) + std::fabs(body.motion.spin) * body.inertia.reach;
        fastestSurface_ = std::max(fastestSurface_, speed + std::fabs(body.collider.surfaceSpeed));
        farthestSurface_ = std::max(farthestSurface_, travelOf(body));
    });
}

void ParticleCollider::solveGrains(const CollisionTask& task, Bodies bodies, bool followLoads) {
    const float seconds = task.now.substepLength;
    gather(task, bodies);
    for (Obstacle& obstacle : surfaces_.obstacles()) {
        // What a body leans on most likely holds it up against its load.
        if (!followLoads || !task.engine.isFree(obstacle.slot)) continue;
        const Motion coasted = task.bodies.states[obstacle.slot].coasted(seconds);
        obstacle.velocity = coasted.velocity;
        obstacle.spin = coasted.spin;
    }
    unpushed_.assign(surfaces_.obstacles().begin(), surfaces_.obstacles().end());
    grains_.solve(task.sets, surfaces_, seconds, task.threads);
    for (std::size_t i = 0; i < unpushed_.size(); ++i) {
        const Obstacle& pushed = surfaces_.obstacles()[i];
        if (pushed.velocity == unpushed_[i].velocity && pushed.spin == unpushed_[i].spin) continue;
        BodyState& body = task.bodies.edit(pushed.slot);
        body.load += {(pushed.velocity - unpushed_[i].velocity) * (body.inertia.mass / seconds),
                      (pushed.spin - unpushed_[i].spin) * (body.inertia.moment / seconds)};
    }
}

std::span<const Obstacle> ParticleCollider::castParticles(const CollisionTask& task, Bodies bodies,
                                                          std::span<const std::uint32_t> liquidCells) {
    const Moment& now = task.now;
    gather(task, bodies);
    if (surfaces_.empty()) return {};
    ParticleSet& set = *task.sets[0].set;
    const CollisionDef& def = set.def.collision;
    const ParticleCaster caster{surfaces_, task.bodies, set.def, now.substepLength};
    if (contacts_.size() < set.blockCount()) contacts_.resize(set.blockCount());
    task.threads.forRanges(set.blockCount(), collidingBlocksPerTask, [&](std::size_t first, std::size_t last) {
        Lane<std::uint16_t> near;
        for (std::size_t block = first; block < last; ++block) {
            const Lanes lanes = set.lanes(block, now);
            const MotionLanes& from = (*task.sets[0].before)[block];
            MotionLanes& to = set.motion[block];
            std::vector<ParticleContact> contacts =
                std::move(contacts_[block]);  // neighbors in that list would share a cache line
            contacts.clear();
            // The quick test takes each move to last the whole substep.
            const bool delayed = set.notes[block].hasDelayed;
            if (delayed) std::iota(near.begin(), near.end(), std::uint16_t{0});
            const std::size_t count =
                delayed ? lanes.count : surfaces_.findNear(from, to, lanes.count, near, task.instructions);
            for (const std::size_t i : std::span(near.data(), count)) {
                const std::size_t index = block * blockSize + i;
                ParticleMove move{static_cast<std::uint32_t>(index),
                                  from.position(i),
                                  to.position(i),
                                  to.velocity(i),
                                  to.velocity(i) - from.velocity(i),
                                  lanes.traits->radius[i],
                                  delayed ? secondsLived(lanes, i) / now.substepLength : 1};
                if (move.remaining == 0 || (set.notes[block].hasDead && lanes.traits->life[i] == 0)) continue;
                if (!caster.cast(move, contacts)) continue;
                to.set(i, move.to, move.velocity);
                if (def.response == HitResponse::Stick) set.traits[block].spin[i] = 0;
                if (def.response == HitResponse::Die) set.kill(index);
            }
            contacts_[block] = std::move(contacts);
        }
    });
    resolveContacts(task, liquidCells);
    return surfaces_.obstacles();
}

void ParticleCollider::findEntries(const CollisionTask& task) const {
    const auto [set, before] = task.sets[0];
    for (const Slot slot : nearby_) {
        const BodyState& body = task.bodies.states[slot];
        const Geometry& geometry = task.bodies.geometry(slot);
        const auto senses = [&, filter = filterOf(set->def)](const Region& part) {
            return part.sensor.value_or(body.collider.sensor) &&
                   passes(part.filter.value_or(body.collider.filter), filter);
        };
        if (!body.collider.collides || std::ranges::none_of(geometry.regions, senses)) continue;
        const Pose pose = body.pose();
        const Pose start = body.activity == Activity::Awake ? body.originPose(body.substepStart) : pose;
        const Bounds bounds = geometry.boundsAt(pose);
        for (std::size_t i = 0; i < set->size; ++i) {
            const Vec2 point = set->motion[i / blockSize].position(i % blockSize);
            if (!bounds.contains(point) || !isWithin(geometry, pose.toLocal(point), 0, senses) ||
                isWithin(geometry, start.toLocal((*before)[i / blockSize].position(i % blockSize)), 0, senses))
                continue;
            set->entries.push_back(set->eventAt(i));
            set->entries.back().body = task.bodies.slots.idAt(slot);
        }
    }
}

/// The casts took the bodies to be immovable. Giving them the impulses one at a time, in a fixed order, conserves
/// momentum and stays stable however much the particles outweigh them.
void ParticleCollider::resolveContacts(const CollisionTask& task, std::span<const std::uint32_t> liquidCells) {
    ParticleSet& set = *task.sets[0].set;
    for (std::size_t block = 0; block < set.blockCount(); ++block) {
        MotionLanes& motion = set.motion[block];
        if (block + 1 < set.blockCount()) prefetchFor(contacts_[block + 1], set.motion[block + 1]);
        for (const ParticleContact& contact : contacts_[block]) {
            Obstacle& body = surfaces_.obstacles()[contact.obstacle];
            if (contact.isHit) {
                set.hits.push_back({contact.point, contact.velocity, set.eventAt(contact.particle).color,
                                    contact.normal, task.bodies.slots.idAt(body.slot)});
            }
            if (body.inverseMass == 0 || (!liquidCells.empty() && liquidCells[contact.particle] != 0)) continue;
            const std::size_t lane = contact.particle % blockSize;
            const float mass = motion.mass[lane];
            const Vec2 wanted =
                contact.response(contact.velocity - body.velocityAt(contact.point, contact.normal), set.def.collision);
            const Vec2 change = wanted / (1 + mass * body.give(contact.point, normalize(wanted)));
            motion.setVelocity(lane, motion.velocity(lane) + (change - contact.change));
            body.push(contact.point, change * -mass);
        }
    }
}

}  // namespace froth::detail
