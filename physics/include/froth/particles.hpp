#pragma once

#include <froth/bounds.hpp>
#include <froth/detail/handle.hpp>
#include <froth/detail/stored.hpp>
#include <froth/integrator.hpp>
#include <froth/look.hpp>
#include <froth/sample.hpp>
#include <froth/sprite.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <string>

namespace froth {

/// What `World::addParticles` makes a set from.
struct ParticlesDef {
    std::size_t capacity = 1'000'000;  ///< the most alive at once; memory is taken only as they are born
    float mass = 0.001f;               ///< kg each, unless `spawn` says otherwise
    float radius = 0.05f;              ///< m, unless `spawn` says otherwise
    ParticleLook look{};               ///< how they are drawn
    std::string name{};                ///< for errors and reports
    bool globalForces = true;          ///< whether the world's generators act on them
    Integrator integrator = Integrator::SemiImplicit;  ///< how forces become motion
    std::uint32_t category = 1;                        ///< for generators that are limited to some
    bool lastingIds = false;  ///< whether each particle gets a `ParticleId`, at some cost in time and memory
};

/// What `Particles::spawn` makes a particle from.
struct SpawnDef {
    Vec2 position{};                ///< m
    Vec2 velocity{};                ///< m/s
    float life = forever;           ///< s
    float angle = 0;                ///< rad
    float spin = 0;                 ///< rad/s
    std::optional<float> mass{};    ///< kg; by default the set's
    std::optional<float> radius{};  ///< m; by default the set's
    Color color = Color::white;     ///< multiplies the set's color
};

/// A read-only handle to a set of particles. Once the set or its world is gone, all but `valid` and `id` throw.
/// Particles lie in order of birth until one dies, so an index lasts only until the next step.
class ConstParticles : public detail::Handle<ParticlesId> {
public:
    [[nodiscard]] bool valid() const;

    [[nodiscard]] const std::string& name() const;
    [[nodiscard]] const ParticleLook& look() const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::size_t capacity() const;

    [[nodiscard]] Vec2 position(std::size_t index) const;
    [[nodiscard]] Vec2 velocity(std::size_t index) const;
    /// All that a field would know of one particle.
    [[nodiscard]] Sample sample(std::size_t index) const;
    /// These need a set with `lastingIds`. There is no index for a particle that has died.
    [[nodiscard]] ParticleId idOf(std::size_t index) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(ParticleId particle) const;
    /// Around their centers.
    [[nodiscard]] Bounds bounds() const;

    /// Whether the generator is on it, as its own or as a global one.
    [[nodiscard]] bool hasForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;

    /// Fills `buffer` with how the particles from index `first` on look, and returns the part that was filled.
    /// For smooth drawing, a `stepFraction` below 1 goes back toward their places before the last step.
    [[nodiscard]] std::span<Sprite> sprites(std::size_t first, std::span<Sprite> buffer, float stepFraction = 1) const;
};

/// A handle to a set of particles: light bodies that do not collide, moved by the same generators.
///
///     Particles sparks = world.addParticles({.radius = 0.02f});
///     sparks.spawn({.position = {0, 1}, .velocity = {2, 5}, .life = 3});
class Particles : public ConstParticles {
public:
    /// Adds a particle at the end. If the set is full, it adds none and returns false.
    bool spawn(const SpawnDef& def = {}) const;
    /// Ends a particle's life. It is drawn no more, and leaves with the next step, so indices hold until then.
    void kill(std::size_t index) const;

    void setPosition(std::size_t index, Vec2 position) const;
    void setVelocity(std::size_t index, Vec2 velocity) const;
    void setLook(ParticleLook look) const;

    /// Puts a generator on every particle of this set. Keep the `shared_ptr` to change, share or remove it.
    template <ForceGeneratorLike T>
    auto addForceGenerator(T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site, [this](const auto& stored) { attach(stored); });
    }

    /// Puts a generator on one particle, until that dies. Only its force counts, not its torque.
    template <ForceGeneratorLike T>
    auto addForceGenerator(ParticleId particle, T generator, detail::Site site = detail::Site::here()) const {
        return detail::addGenerator(std::move(generator), site, [&](const auto& stored) { attach(particle, stored); });
    }
    void removeForceGenerator(ParticleId particle, const std::shared_ptr<IForceGenerator>& generator) const;

    /// Lifts a generator from this set alone, even a global one.
    void removeForceGenerator(const std::shared_ptr<IForceGenerator>& generator) const;

private:
    void attach(ParticleId particle, const detail::Stored<IForceGenerator>& generator) const;
    void attach(const detail::Stored<IForceGenerator>& generator) const;
};

}  // namespace froth

template <>
struct std::hash<froth::ConstParticles> : froth::detail::HandleHash {};
template <>
struct std::hash<froth::Particles> : froth::detail::HandleHash {};
