#pragma once

#include <froth/bounds.hpp>
#include <froth/detail/handle.hpp>
#include <froth/detail/stored.hpp>
#include <froth/particles_def.hpp>
#include <froth/pose.hpp>
#include <froth/sample.hpp>
#include <froth/sprite.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace froth {

class ConstBody;

/// A particle's death, its hit on a body, or its entry into a sensor.
struct ParticleEvent {
    Vec2 position{};  ///< m
    Vec2 velocity{};  ///< m/s; for a hit, just before it
    Color color{};    ///< its own, from `SpawnDef`
    Vec2 normal{};    ///< for a hit: out of the body
    BodyId body{};    ///< for a hit or an entry
};

/// A read-only handle to a set of particles. Once the set or its world is gone, all but `valid` and `id` throw.
/// Particles lie in order of birth until one dies, so an index lasts only until the next step.
class ConstParticles : public detail::Handle<ParticlesId> {
public:
    /// Whether the set still exists.
    [[nodiscard]] bool valid() const;

    /// For errors and reports.
    [[nodiscard]] const std::string& name() const;
    /// How its particles are drawn.
    [[nodiscard]] const ParticleLook& look() const;
    /// The number of particles. Indices run below it.
    [[nodiscard]] std::size_t size() const;
    /// The most that it can hold.
    [[nodiscard]] std::size_t capacity() const;
    /// Its settings as they are now.
    [[nodiscard]] const ParticlesDef& def() const;
    /// Whether it neither moves nor ages.
    [[nodiscard]] bool paused() const;

    /// In m.
    [[nodiscard]] Vec2 position(std::size_t index) const;
    /// In m/s.
    [[nodiscard]] Vec2 velocity(std::size_t index) const;
    /// Its own, from `SpawnDef`, to the nearest that a byte for each channel can hold.
    [[nodiscard]] Color color(std::size_t index) const;
    /// All that a field would know of one particle.
    [[nodiscard]] Sample sample(std::size_t index) const;
    /// A name that lasts for the particle's life. The set needs `lastingIds`.
    [[nodiscard]] ParticleId idOf(std::size_t index) const;
    /// Where that particle is now; nothing once it has died.
    [[nodiscard]] std::optional<std::size_t> indexOf(ParticleId particle) const;
    /// Around their centers.
    [[nodiscard]] Bounds bounds() const;
    /// The indices of those whose centers lie in a shape at this place, in rising order.
    [[nodiscard]] std::vector<std::size_t> indicesIn(const Shape& shape, Vec2 position, float angle = 0) const;
    /// The same for a body's shape, such as a sensor's.
    [[nodiscard]] std::vector<std::size_t> indicesIn(const ConstBody& body) const;

    /// In a liquid, how much of a particle is foam, from 0 to 1.
    [[nodiscard]] float foam(std::size_t index) const;
    /// In a jelly, as in `SpawnDef`.
    [[nodiscard]] std::optional<Vec2> restPosition(std::size_t index) const;

    /// Whether the generator is on it, as its own or as a global one.
    [[nodiscard]] bool hasForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;
    /// All that are.
    [[nodiscard]] std::vector<std::shared_ptr<IForceGenerator>> forceGenerators() const;
    /// Those that are on one particle alone.
    [[nodiscard]] std::vector<std::shared_ptr<IForceGenerator>> forceGenerators(ParticleId particle) const;

    /// Those of the last step, in a set with `recordEvents`.
    [[nodiscard]] std::span<const ParticleEvent> deaths() const;
    /// Likewise its hits on bodies. Resting or sliding on a body is no hit.
    [[nodiscard]] std::span<const ParticleEvent> hits() const;
    /// Likewise, in a liquid, the particles whose centers went into a sensor.
    [[nodiscard]] std::span<const ParticleEvent> entries() const;

    /// Fills `buffer` with how the particles from index `first` on look, and returns the part that was filled.
    /// For smooth drawing, a `stepFraction` below 1 goes back toward their places before the last step.
    [[nodiscard]] std::span<Sprite> sprites(std::size_t first, std::span<Sprite> buffer, float stepFraction = 1) const;
    /// The image that goes with a particle's sprite. It is never empty. See `ParticleLook::uniform`.
    [[nodiscard]] const Image& image(std::size_t index) const;
    /// The z that goes with that sprite.
    [[nodiscard]] float z(std::size_t index) const;
};

/// A handle to a set of particles: light bodies, moved by the same generators.
///
///     Particles sparks = world.addParticles({.radius = 0.02f});
///     sparks.spawn({.position = {0, 1}, .velocity = {2, 5}, .life = 3});
class Particles : public ConstParticles {
public:
    /// Adds a particle at the end. If the set is full, it adds none and returns false.
    bool spawn(const SpawnDef& def = {}) const;
    /// Adds as many as there is room for, in order and faster, and returns how many that was.
    std::size_t spawnAll(std::span<const SpawnDef> defs) const;
    /// Fills a shape with particles that just touch, or with liquid, but for where solid bodies are. Returns how many
    /// it made. If the set has no room for all, it throws. In a jelly, each call makes one lump.
    std::size_t fill(const FillDef& def) const;
    /// Kills those whose centers lie in a shape at this place, and returns how many.
    std::size_t drain(const Shape& shape, Vec2 position, float angle = 0) const;
    /// Ends a particle's life. It is drawn no more, and leaves with the next step, so indices hold until then.
    void kill(std::size_t index) const;
    /// Removes all at once, and records no deaths.
    void clear() const;

    /// Puts a particle there at once, in m.
    void setPosition(std::size_t index, Vec2 position) const;
    /// In m/s.
    void setVelocity(std::size_t index, Vec2 velocity) const;
    /// Replaces the whole look.
    void setLook(ParticleLook look) const;
    /// Changes only the look's color.
    void setColor(Color color) const;
    /// Changes any setting but `lastingIds`. The particles that are alive stay, with their masses and radii,
    /// unless it is a liquid.
    void setDef(ParticlesDef def) const;
    /// A paused set is still drawn, but neither moves nor ages.
    void setPaused(bool paused) const;

    /// Moves and turns all particles, and their velocities, as if they were fixed to something that did so.
    void carry(const Pose& from, const Pose& to) const;
    /// Takes one step with this set alone, to make it look as if it had been there for a while. Only fields act, and
    /// the bodies hold still.
    void stepAlone() const;

    /// Puts anything `ForceGeneratorLike` on all its particles. Keep the `shared_ptr` to change, share or remove it.
    template <class T>
    auto addForceGenerator(T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site, [this](const auto& stored) { this->attach(stored); });
    }

    /// The same, but a field then sees positions from the set's origin, and everything at the set's scale. Any other
    /// kind of generator sees the world as it is.
    template <class T>
    auto addLocalForceGenerator(T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site,
                                    [this](const auto& stored) { this->attachLocal(stored); });
    }
    /// Places the local generators: their origin in the world, in m, and how much they are enlarged.
    void setOrigin(Vec2 origin, float scale = 1) const;

    /// Puts a generator on one particle, until that dies. Only its force counts, not its torque.
    template <class T>
    auto addForceGenerator(ParticleId particle, T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site, [&](const auto& stored) { attach(particle, stored); });
    }
    /// Lifts a generator that was put on that one particle.
    void removeForceGenerator(ParticleId particle, const std::shared_ptr<IForceGenerator>& generator) const;

    /// Lifts a generator from this set alone, even a global one.
    void removeForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;

private:
    void attach(ParticleId particle, const detail::Stored<IForceGenerator>& generator) const;
    void attach(const detail::Stored<IForceGenerator>& generator) const;
    void attachLocal(const detail::Stored<IForceGenerator>& generator) const;
};

}  // namespace froth

template <>
struct std::hash<froth::ConstParticles> : froth::detail::HandleHash {};
template <>
struct std::hash<froth::Particles> : froth::detail::HandleHash {};
