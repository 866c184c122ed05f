#include "tables/particle_set.hpp"

#include <froth/detail/vectorize.hpp>
#include <froth/parameters.hpp>
#include "base/allowed.hpp"

namespace froth::detail {
namespace {

alignas(64) constexpr Lane<float> discRoundness = [] {
    Lane<float> half{};
    half.fill(0.5f);
    return half;
}();

/// For lanes that were just filled.
void noteTraits(ParticleSet& set, std::size_t first, std::size_t count, const Moment& now) {
    const TraitLanes& traits = set.traits[first / blockSize];
    ParticleSet::BlockNotes& notes = set.notes[first / blockSize];
    runKernel(count < runLength ? InstructionSet::Plain : fastestInstructions(), [&] {
        int spinning = 0;
        int delayed = 0;
        std::int32_t steps = notes.stepsToDeath;
        forEachLane(count, [&, now, start = first % blockSize, rate = 1 / now.stepLength](std::size_t i) {
            const float age = now.ageOf(traits, start + i);
            spinning |= static_cast<int>(traits.spin[start + i] != 0);
            delayed |= static_cast<int>(age < 0);
            steps = std::min(steps, stepsToLive(traits.life[start + i], age, rate));
        });
        notes = {notes.spinning || spinning != 0, notes.hasDelayed || delayed != 0, notes.hasDead, steps};
    });
}

/// Fills a run of gaps in one block with the last particles, which lie in one block too.
void fillGaps(ParticleSet& set, std::size_t first, std::size_t count, const Moment& now) {
    set.size -= count;
    const std::size_t from = set.size;
    if (from != first) {
        copyLanes(set.motion[from / blockSize], set.traits[from / blockSize], from % blockSize,
                  set.motion[first / blockSize], set.traits[first / blockSize], first % blockSize, count);
        noteTraits(set, first, count, now);
        for (std::size_t i = 0; i < count && from + i < set.grainImpulses.size(); ++i)
            set.grainImpulses[first + i] = set.grainImpulses[from + i];
    }
    const auto moveLast = [&](auto& values) {
        if (values.size() <= first) return;
        values.resize(from + count);
        if (from != first) std::copy_n(&values[from], count, &values[first]);
        values.resize(from);
    };
    if (first < set.knots.size()) set.squares = nullptr;
    moveLast(set.foam);
    moveLast(set.knots);
    if (!set.def.lastingIds) return;
    set.disown(first, first + count);
    for (std::size_t i = 0; i < count; ++i) {
        if (from + i < set.ownGenerators.size()) set.ownGenerators[first + i].swap(set.ownGenerators[from + i]);
        set.indices[set.serials[from + i]] = first + i;
        set.indices.erase(set.serials[first + i]);
        set.serials[first + i] = set.serials[from + i];
    }
    set.serials.resize(set.size);
    set.ownGenerators.resize(std::min(set.ownGenerators.size(), set.size));
}

/// Removes the particles from `first` up to `last`, which lie in one block. All after them are alive.
void removeRun(ParticleSet& set, std::size_t first, std::size_t last, const Moment& now) {
    for (std::size_t i = first; set.def.recordEvents && i < last; ++i) set.deaths.push_back(set.eventAt(i));
    while (first < last) {
        const std::size_t alive = set.size - last;
        const std::size_t count =
            std::min({last - first, alive == 0 ? blockSize : alive, (set.size - 1) % blockSize + 1});
        last -= count;
        fillGaps(set, last, count, now);
    }
}

}  // namespace

Lanes ParticleSet::lanes(std::size_t block, const Moment& now) const {
    return {&motion[block], &traits[block], &discRoundness, std::min(blockSize, size - block * blockSize),
            own(now),       def.category};
}

void ParticleSet::append(std::span<const SpawnDef> particles, const Moment& now) {
    const Moment clock = own(now);
    Color color = Color::white;
    Pixel tint = toPixel(color);
    while (!particles.empty()) {
        const std::size_t block = size / blockSize;
        const std::size_t count = std::min(particles.size(), blockSize - size % blockSize);
        motion.fit(size + count);
        traits.fit(size + count);
        if (block == notes.size()) notes.emplace_back();
        if (size % blockSize == 0) notes[block] = {};
        MotionLanes& m = motion[block];
        TraitLanes& t = traits[block];
        for (std::size_t lane = size % blockSize; const SpawnDef& particle : particles.first(count)) {
            if (particle.color != color) tint = toPixel(color = particle.color);
            m.set(lane, particle.position, particle.velocity);
            m.mass[lane] = def.liquid ? def.mass : particle.mass.value_or(def.mass);
            t.angle[lane] = particle.angle;
            t.spin[lane] = particle.spin;
            t.radius[lane] = def.liquid ? def.radius : particle.radius.value_or(def.radius);
            t.life[lane] = particle.life;
            t.birthStep[lane] = clock.step;
            t.ageAtBirth[lane] = 0 - particle.delay;
            t.seed[lane] = seed + seedStride * births++;
            t.tint[lane++] = tint;
        }
        noteTraits(*this, size, count, clock);
        size += count;
        particles = particles.subspan(count);
    }
}

void ParticleSet::bond(std::span<const SpawnDef> particles, float spacing) {
    // A quarter of the way, so that rounding parts neither a lattice of whole spacings nor one of halves.
    const auto placeOf = [spacing](float meters) {
        return static_cast<std::int32_t>(std::floor(double{meters} / spacing + 0.25));
    };
    for (std::size_t i = 0; i < particles.size(); ++i) {
        const OptionalPoint& rest = particles[i].restPosition;
        if (!rest) continue;
        knots.resize(size);
        knots[size - particles.size() + i] = {placeOf(rest->x), placeOf(rest->y), true};
        squares = nullptr;
    }
}

void ParticleSet::nudge(std::size_t index, Vec2 gain, float seconds) {
    if (paused) return;
    MotionLanes& m = motion[index / blockSize];
    const std::size_t lane = index % blockSize;
    m.vx[lane] += gain.x;
    m.vy[lane] += gain.y;
    m.x[lane] += gain.x * seconds;
    m.y[lane] += gain.y * seconds;
}

void ParticleSet::disown(std::size_t first, std::size_t last) {
    for (std::size_t i = first; i < std::min(last, ownGenerators.size()); ++i) {
        orphans.insert(orphans.end(), ownGenerators[i].begin(), ownGenerators[i].end());
        ownGenerators[i].clear();
    }
}

void ParticleSet::kill(std::size_t index) {
    traits[index / blockSize].life[index % blockSize] = 0;
    notes[index / blockSize].hasDead = true;
}

void ParticleSet::removeDead(const Moment& now) {
    // From the end, so that the particle that fills a gap is known to be alive.
    for (std::size_t block = blockCount(); block-- > 0;) {
        if (!std::exchange(notes[block].hasDead, false)) continue;
        const auto expired = [&, clock = own(now)](std::size_t lane) { return hasExpired(traits[block], lane, clock); };
        for (std::size_t lane = std::min(blockSize, size - block * blockSize); lane > 0;) {
            while (lane > 0 && !expired(lane - 1)) --lane;
            const std::size_t last = lane;
            while (lane > 0 && expired(lane - 1)) --lane;
            removeRun(*this, block * blockSize + lane, block * blockSize + last, own(now));
        }
    }
}

ParticleEvent ParticleSet::eventAt(std::size_t index) const {
    const MotionLanes& m = motion[index / blockSize];
    const Pixel tint = traits[index / blockSize].tint[index % blockSize];
    const auto share = [](float part, float whole) { return whole > 0 ? part / whole : 0; };
    return {m.position(index % blockSize),
            m.velocity(index % blockSize),
            {share(tint.r, tint.a), share(tint.g, tint.a), share(tint.b, tint.a), share(tint.a, 255)}};
}

void requireAllowed(const ParticlesDef& def) {
    if (def.capacity < 1 || def.capacity > limits::maxParticles) {
        fail("ParticlesDef.capacity is ", def.capacity, ", but must be from 1 to ", limits::maxParticles);
    }
    require("ParticlesDef.mass", def.mass, allowed::mass);
    require("ParticlesDef.radius", def.radius, allowed::radius);
    requireNamed("ParticlesDef.integrator", def.integrator, Integrator::RK4);
    if (def.liquid && def.collision.eachOther)
        fail("ParticlesDef.collision.eachOther is for dry grains: the particles of a liquid keep apart without it");
    if (def.liquid) {
        checkParameters("LiquidDef", [liquid = *def.liquid](Parameters& list) mutable { liquid.parameters(list); });
    }
    if (def.collision.eachOther && !def.collide)
        fail(
            "ParticlesDef.collision.eachOther does nothing without collide: set that too, with a collision.mask of 0 "
            "to pass through bodies");
    checkParameters("ParticlesDef", [collision = def.collision, maxSpeed = def.maxSpeed](Parameters& list) mutable {
        list.addGroup("collision", collision);
        list.add("maxSpeed", maxSpeed, {.unit = "m/s", .min = 0, .endless = true});
    });
}

ParticlesDef completed(ParticlesDef def, float liquidSpacing) {
    // At rest they lie half a spacing from a wall, and the grid should hold them there. A jelly's cannot move closer.
    constexpr float radiusInSpacings = 0.3f;
    if (!def.liquid) return def;
    def.mass = def.liquid->density * liquidSpacing * liquidSpacing;
    require("a particle's mass, which is LiquidDef.density times the square of WorldDef.liquidSpacing,", def.mass,
            allowed::mass);
    def.radius = (def.liquid->shearModulus > 0 ? 0.48f : radiusInSpacings) * liquidSpacing;
    def.collide = true;
    if (def.collision.response == HitResponse::Bounce) def.collision.response = HitResponse::Slide;
    return def;
}

std::string ParticleTable::describe(Slot slot) const {
    const std::string& name = sets[slot].def.name;
    return name.empty() ? join("particle set #", slots.idAt(slot).serial) : join("particle set '", name, "'");
}

}  // namespace froth::detail
