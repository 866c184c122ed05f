#include "particle_set.hpp"

#include <froth/detail/checks.hpp>
#include <froth/random.hpp>

namespace froth::detail {
namespace {

alignas(64) constexpr Lane<float> discRoundness = [] {
    Lane<float> half{};
    half.fill(0.5f);
    return half;
}();

void noteTraits(ParticleSet& set, std::size_t index) {
    const TraitLanes& traits = set.traits[index / blockSize];
    ParticleSet::BlockNotes& notes = set.notes[index / blockSize];
    notes.spinning = notes.spinning || traits.spin[index % blockSize] != 0;
    notes.mortal = notes.mortal || traits.life[index % blockSize] != forever;
}

void moveParticle(ParticleSet& set, std::size_t from, std::size_t to) {
    copyLane(set.motion[from / blockSize], set.traits[from / blockSize], from % blockSize, set.motion[to / blockSize],
             set.traits[to / blockSize], to % blockSize);
    noteTraits(set, to);
    if (!set.def.lastingIds) return;
    set.indices[set.serials[from]] = to;
    set.indices.erase(set.serials[to]);
    set.serials[to] = set.serials[from];
    set.serials.pop_back();
}

void addBlock(ParticleSet& set) {
    const std::size_t blocks = set.notes.size() + 1;
    if (blocks > set.motion.capacity() || blocks > set.traits.capacity()) {
        const std::size_t room = std::min(2 * blocks - 1, (set.def.capacity + blockSize - 1) / blockSize);
        set.motion.reserve(room);
        set.traits.reserve(room);
        set.notes.reserve(room);
    }
    set.motion.emplace_back();
    set.traits.emplace_back();
    set.notes.emplace_back();
}

}  // namespace

Lanes ParticleSet::lanes(std::size_t block, const Moment& now) const {
    return {&motion[block], &traits[block], &discRoundness, std::min(blockSize, size - block * blockSize), now,
            def.category};
}

void ParticleSet::append(const SpawnDef& particle, std::uint32_t step) {
    const std::size_t block = size / blockSize;
    const std::size_t lane = size % blockSize;
    if (block == notes.size()) addBlock(*this);
    if (lane == 0) notes[block] = {};
    MotionLanes& m = motion[block];
    m.x[lane] = particle.position.x;
    m.y[lane] = particle.position.y;
    m.vx[lane] = particle.velocity.x;
    m.vy[lane] = particle.velocity.y;
    m.mass[lane] = particle.mass.value_or(def.mass);
    TraitLanes& t = traits[block];
    t.angle[lane] = particle.angle;
    t.spin[lane] = particle.spin;
    t.radius[lane] = particle.radius.value_or(def.radius);
    t.life[lane] = particle.life;
    t.birthStep[lane] = step;
    t.ageAtBirth[lane] = 0;
    t.seed[lane] = randomBits(seed, births++);
    t.tint[lane] = toPixel(particle.color);
    noteTraits(*this, size++);
}

void ParticleSet::nudge(std::size_t index, Vec2 gain, float seconds) {
    MotionLanes& m = motion[index / blockSize];
    const std::size_t lane = index % blockSize;
    m.vx[lane] += gain.x;
    m.vy[lane] += gain.y;
    m.x[lane] += gain.x * seconds;
    m.y[lane] += gain.y * seconds;
}

void ParticleSet::kill(std::size_t index) {
    traits[index / blockSize].life[index % blockSize] = 0;
    notes[index / blockSize].mortal = true;
    notes[index / blockSize].hasDead = true;
}

void ParticleSet::removeDead(const Moment& now) {
    // From the end, so that the particle that fills a gap is known to be alive.
    for (std::size_t block = blockCount(); block-- > 0;) {
        if (!std::exchange(notes[block].hasDead, false)) continue;
        for (std::size_t lane = std::min(blockSize, size - block * blockSize); lane-- > 0;) {
            if (hasExpired(traits[block], lane, now)) moveParticle(*this, --size, block * blockSize + lane);
        }
    }
}

std::string ParticleTable::describe(Slot slot) const {
    const std::string& name = sets[slot].def.name;
    return name.empty() ? join("particle set #", slots.idAt(slot).serial) : join("particle set '", name, "'");
}

}  // namespace froth::detail
