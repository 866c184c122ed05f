#include <froth/detail/saving.hpp>
#include "base/allowed.hpp"
#include "base/rotation.hpp"
#include "particles/particle_sprites.hpp"
#include "particles/spawn_check.hpp"
#include "step/stages.hpp"
#include "world/access.hpp"

namespace froth {
namespace {

using namespace detail;

ParticleSet& setHolding(const ConstParticles& handle, std::size_t index) {
    ParticleSet& set = setOf(handle);
    if (index >= set.size) fail("the particle's index is ", index, ", but the set holds ", set.size);
    return set;
}

ParticleSet& setToChange(const Particles& handle, std::string_view call, Caller latest = Caller::User) {
    requireChangeable(worldOf(handle), call, latest);
    return setOf(handle);
}

void requireAllowed(std::string_view what, const Pose& pose) {
    require(what, pose.position, allowed::position);
    require(what, pose.angle, allowed::angle);
}

}  // namespace

bool ConstParticles::valid() const { return isValid(*this); }
const std::string& ConstParticles::name() const { return setOf(*this).def.name; }
const ParticleLook& ConstParticles::look() const { return setOf(*this).def.look; }
std::size_t ConstParticles::size() const { return setOf(*this).size; }
std::size_t ConstParticles::capacity() const {
    return worldOf(*this).data.particles.leftOut ? 0 : setOf(*this).def.capacity;
}
const ParticlesDef& ConstParticles::def() const { return setOf(*this).def; }
bool ConstParticles::paused() const { return setOf(*this).paused; }
std::span<const ParticleEvent> ConstParticles::deaths() const { return setOf(*this).deaths; }
std::span<const ParticleEvent> ConstParticles::hits() const { return setOf(*this).hits; }

std::span<const ParticleEvent> ConstParticles::entries() const { return setOf(*this).entries; }

Vec2 ConstParticles::position(std::size_t index) const {
    return setHolding(*this, index).motion[index / blockSize].position(index % blockSize);
}

Vec2 ConstParticles::velocity(std::size_t index) const {
    return setHolding(*this, index).motion[index / blockSize].velocity(index % blockSize);
}

Color ConstParticles::color(std::size_t index) const { return setHolding(*this, index).eventAt(index).color; }

float ConstParticles::foam(std::size_t index) const {
    const ParticleSet& set = setHolding(*this, index);
    return index < set.foam.size() ? set.foam[index] : 0;
}

std::optional<Vec2> ConstParticles::restPosition(std::size_t index) const {
    const ParticleSet& set = setHolding(*this, index);
    if (index >= set.knots.size() || !set.knots[index].bonded) return std::nullopt;
    const JellyKnot& knot = set.knots[index];
    return (Vec2{static_cast<float>(knot.column), static_cast<float>(knot.row)} + Vec2{0.5f, 0.5f}) *
           worldOf(*this).data.def.liquidSpacing;
}

Sample ConstParticles::sample(std::size_t index) const {
    return setHolding(*this, index).lanes(index / blockSize, worldOf(*this).data.now()).sample(index % blockSize);
}

ParticleId ConstParticles::idOf(std::size_t index) const {
    const ParticleSet& set = setHolding(*this, index);
    if (!set.def.lastingIds) fail("this set's particles have no ids: make it with ParticlesDef.lastingIds");
    return {id(), set.serials[index]};
}

std::optional<std::size_t> ConstParticles::indexOf(ParticleId particle) const {
    return setOf(*this).indexOf(particle.serial);
}

std::vector<std::shared_ptr<IForceGenerator>> ConstParticles::forceGenerators(ParticleId particle) const {
    const std::optional<std::size_t> index = particle.set == id() ? indexOf(particle) : std::nullopt;
    if (!index) fail("the particle is gone, or is of another set");
    return generatorsOf(*this, *index);
}

Bounds ConstParticles::bounds() const {
    const ParticleSet& set = setOf(*this);
    Bounds bounds;
    for (std::size_t i = 0; i < set.size; ++i) bounds.include(set.motion[i / blockSize].position(i % blockSize));
    return bounds;
}

std::span<Sprite> ConstParticles::sprites(std::size_t first, std::span<Sprite> buffer, float stepFraction) const {
    const ParticleSet& set = setOf(*this);
    require("stepFraction", stepFraction, allowed::stepFraction);
    if (first > set.size) fail("the first particle's index is ", first, ", but the set holds ", set.size);
    const Moment now = worldOf(*this).data.now();
    const std::span<Sprite> filled = buffer.first(std::min(buffer.size(), set.size - first));
    for (std::size_t done = 0; done < filled.size();) {
        const std::size_t index = first + done;
        const std::size_t count = std::min(filled.size() - done, blockSize - index % blockSize);
        fillSprites(set, set.lanes(index / blockSize, now), index % blockSize, filled.subspan(done, count),
                    set.paused ? 0 : (1 - stepFraction) * now.stepLength);
        done += count;
    }
    return filled;
}

const Image& ConstParticles::image(std::size_t index) const {
    const ParticleSet& set = setHolding(*this, index);
    return imageOfParticle(set, set.lanes(index / blockSize, worldOf(*this).data.now()), index % blockSize);
}

float ConstParticles::z(std::size_t index) const {
    const ParticleSet& set = setHolding(*this, index);
    return zOfParticle(set.def.look, set.traits[index / blockSize].seed[index % blockSize]);
}

bool Particles::spawn(const SpawnDef& def) const { return spawnAll({&def, 1}) == 1; }

std::size_t Particles::spawnAll(std::span<const SpawnDef> defs) const {
    ParticleSet& set = setToChange(*this, "Particles::spawn");
    WorldState& world = worldOf(*this);
    detail::requireAllowed(defs, world.data.def.timeStep);
    defs = defs.first(std::min(defs.size(), std::max(capacity(), set.size) - set.size));
    set.append(defs, world.data.now());
    if (set.def.liquid) set.bond(defs, world.data.def.liquidSpacing);
    for (std::size_t i = set.serials.size(); set.def.lastingIds && i < set.size; ++i)
        set.indices[set.serials.emplace_back(++world.lastSerial)] = i;
    return defs.size();
}

void Particles::clear() const {
    ParticleSet& set = setToChange(*this, "Particles::clear");
    set.disown(0, set.size);
    set.ownGenerators.clear();
    set.size = 0;
    set.serials.clear();
    set.indices.clear();
    set.deaths.clear();
    set.hits.clear();
    set.entries.clear();
    set.grainImpulses.clear();
    set.foam.clear();
    set.knots.clear();
    set.squares = nullptr;
}

void Particles::kill(std::size_t index) const {
    requireChangeable(worldOf(*this), "Particles::kill", Caller::Generator);
    setHolding(*this, index).kill(index);
}

void Particles::setPosition(std::size_t index, Vec2 position) const {
    requireChangeable(worldOf(*this), "Particles::setPosition");
    require("the position", position, allowed::position);
    setHolding(*this, index).motion[index / blockSize].setPosition(index % blockSize, position);
}

void Particles::setVelocity(std::size_t index, Vec2 velocity) const {
    requireChangeable(worldOf(*this), "Particles::setVelocity");
    allowed::requireSpeed("the velocity", velocity);
    setHolding(*this, index).motion[index / blockSize].setVelocity(index % blockSize, velocity);
}

void Particles::setLook(ParticleLook look) const {
    ParticleSet& set = setToChange(*this, "Particles::setLook", Caller::Generator);
    set.pictures = std::make_shared<const SpriteFrames>(look);
    set.def.look = std::move(look);
}

void Particles::setColor(Color color) const {
    require("ParticleLook.color", color);
    setToChange(*this, "Particles::setColor", Caller::Generator).def.look.color = color;
}

void Particles::setDef(ParticlesDef def) const {
    ParticleSet& set = setToChange(*this, "Particles::setDef");
    detail::requireAllowed(def);
    def = completed(std::move(def), worldOf(*this).data.def.liquidSpacing);
    if (def.lastingIds != set.def.lastingIds) fail("ParticlesDef.lastingIds cannot change once the set is made");
    set.pictures = std::make_shared<const SpriteFrames>(def.look);
    GeneratorTable& table = worldOf(*this).data.generators;
    for (const Attachment global : def.globalForces == set.def.globalForces ? Attachments{} : table.globals())
        (table.*(def.globalForces ? &GeneratorTable::attach : &GeneratorTable::detach))(
            set.generators, global.generator, AttachReason::Global);
    set.def = std::move(def);
    if (!set.def.liquid) set.foam.clear();
    for (std::size_t i = 0; set.def.liquid && i < set.size; ++i) {
        set.motion[i / blockSize].mass[i % blockSize] = set.def.mass;
        set.traits[i / blockSize].radius[i % blockSize] = set.def.radius;
    }
}

void Particles::setPaused(bool paused) const { setToChange(*this, "Particles::setPaused").paused = paused; }

void Particles::setOrigin(Vec2 origin, float scale) const {
    ParticleSet& set = setToChange(*this, "Particles::setOrigin");
    require("the origin", origin, allowed::position);
    require("the scale", scale, {1e-6f, 1e6f});
    set.origin = origin;
    set.scale = scale;
}

void Particles::carry(const Pose& from, const Pose& to) const {
    ParticleSet& set = setToChange(*this, "Particles::carry");
    requireAllowed("the pose to carry from", from);
    requireAllowed("the pose to carry to", to);
    const float turn = to.angle - from.angle;
    if (turn == 0 && from.position == to.position) return;
    set.carrying += to.position - from.position;
    const Rotation turned(turn);
    for (std::size_t block = 0; block < set.blockCount(); ++block) {
        forEachLane(set.lanes(block, {}).count, [&, &m = set.motion[block], &t = set.traits[block]](std::size_t i) {
            m.set(i, to.position + turned(m.position(i) - from.position), turned(m.velocity(i)));
            t.angle[i] += turn;
        });
    }
}

void Particles::stepAlone() const {
    if (setToChange(*this, "Particles::stepAlone").paused) return;
    WorldState& world = worldOf(*this);
    stepParticlesAlone(world, id().slot);
    if (!world.stepping && world.firstError) throw StepError(*std::exchange(world.firstError, std::nullopt));
}

}  // namespace froth
