#include "access.hpp"
#include "allowed.hpp"

namespace froth {
namespace {

using namespace detail;

ParticleSet& setOf(const ConstParticles& handle) { return worldOf(handle).data.particles.sets[handle.id().slot]; }

ParticleSet& setHolding(const ConstParticles& handle, std::size_t index) {
    ParticleSet& set = setOf(handle);
    if (index >= set.size) fail("the particle's index is ", index, ", but the set holds ", set.size);
    return set;
}

std::uint8_t scaled(std::uint8_t channel, std::uint8_t by) {
    const auto product = static_cast<std::uint16_t>(channel * by + 128);
    return static_cast<std::uint8_t>((product + (product >> 8)) >> 8);
}

/// The sprites of the lanes from `first` on, as they were `back` seconds ago.
void fillSprites(const Lanes& lanes, std::size_t first, std::span<Sprite> sprites, Pixel tint, float back) {
    const MotionLanes& m = *lanes.motion;
    const TraitLanes& t = *lanes.traits;
    const bool tinted = tint != toPixel(Color::white);
    for (std::size_t i = first; Sprite & sprite : sprites) {
        const float seconds = t.birthStep[i] == lanes.moment.step ? 0 : back;
        const Pixel own = t.life[i] > 0 ? t.tint[i] : Pixel{};
        sprite = {{m.x[i] - m.vx[i] * seconds, m.y[i] - m.vy[i] * seconds},
                  {2 * t.radius[i], 2 * t.radius[i]},
                  t.angle[i] - t.spin[i] * seconds,
                  own};
        if (tinted)
            sprite.tint = {scaled(own.r, tint.r), scaled(own.g, tint.g), scaled(own.b, tint.b), scaled(own.a, tint.a)};
        ++i;
    }
}

}  // namespace

bool ConstParticles::valid() const { return isValid(*this); }
const std::string& ConstParticles::name() const { return setOf(*this).def.name; }
const ParticleLook& ConstParticles::look() const { return setOf(*this).def.look; }
std::size_t ConstParticles::size() const { return setOf(*this).size; }
std::size_t ConstParticles::capacity() const { return setOf(*this).def.capacity; }

Vec2 ConstParticles::position(std::size_t index) const {
    const MotionLanes& motion = setHolding(*this, index).motion[index / blockSize];
    return {motion.x[index % blockSize], motion.y[index % blockSize]};
}

Vec2 ConstParticles::velocity(std::size_t index) const {
    const MotionLanes& motion = setHolding(*this, index).motion[index / blockSize];
    return {motion.vx[index % blockSize], motion.vy[index % blockSize]};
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

Bounds ConstParticles::bounds() const {
    const ParticleSet& set = setOf(*this);
    Bounds bounds;
    for (std::size_t i = 0; i < set.size; ++i) {
        const MotionLanes& motion = set.motion[i / blockSize];
        bounds.include(Vec2{motion.x[i % blockSize], motion.y[i % blockSize]});
    }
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
        fillSprites(set.lanes(index / blockSize, now), index % blockSize, filled.subspan(done, count),
                    toPixel(set.def.look.color), (1 - stepFraction) * now.stepLength);
        done += count;
    }
    return filled;
}

bool Particles::spawn(const SpawnDef& def) const {
    WorldState& world = worldOf(*this);
    requireChangeable(world, "Particles::spawn");
    require("SpawnDef.position", def.position, allowed::position);
    allowed::requireSpeed("SpawnDef.velocity", def.velocity);
    if (!(def.life >= 0)) fail("SpawnDef.life is ", def.life, ", but must be at least 0 s");
    require("SpawnDef.angle", def.angle, allowed::angle);
    require("SpawnDef.spin", def.spin, allowed::spin);
    if (def.mass) require("SpawnDef.mass", *def.mass, allowed::mass);
    if (def.radius) require("SpawnDef.radius", *def.radius, allowed::radius);
    require("SpawnDef.color", def.color);

    ParticleSet& set = world.data.particles.sets[id().slot];
    if (set.size == set.def.capacity) return false;
    set.append(def, static_cast<std::uint32_t>(world.data.clock.steps));
    if (set.def.lastingIds) set.indices[set.serials.emplace_back(++world.lastSerial)] = set.size - 1;
    return true;
}

void Particles::kill(std::size_t index) const {
    requireChangeable(worldOf(*this), "Particles::kill", Stage::Generators);
    setHolding(*this, index).kill(index);
}

void Particles::setPosition(std::size_t index, Vec2 position) const {
    requireChangeable(worldOf(*this), "Particles::setPosition");
    require("the position", position, allowed::position);
    MotionLanes& motion = setHolding(*this, index).motion[index / blockSize];
    motion.x[index % blockSize] = position.x;
    motion.y[index % blockSize] = position.y;
}

void Particles::setVelocity(std::size_t index, Vec2 velocity) const {
    requireChangeable(worldOf(*this), "Particles::setVelocity");
    allowed::requireSpeed("the velocity", velocity);
    MotionLanes& motion = setHolding(*this, index).motion[index / blockSize];
    motion.vx[index % blockSize] = velocity.x;
    motion.vy[index % blockSize] = velocity.y;
}

void Particles::setLook(ParticleLook look) const {
    requireChangeable(worldOf(*this), "Particles::setLook", Stage::Generators);
    allowed::requireLook(look);
    setOf(*this).def.look = std::move(look);
}

}  // namespace froth
