#pragma once

#include <froth/integrator.hpp>
#include <froth/liquid.hpp>
#include <froth/optional_point.hpp>
#include <froth/particle_look.hpp>
#include <froth/vec2.hpp>

#include <cstddef>
#include <optional>
#include <string>

namespace froth {

/// What a particle does when it meets a body.
enum class HitResponse : std::uint8_t {
    Bounce,  ///< by its restitution
    Slide,   ///< along the surface, without a bounce
    Stick,   ///< and rides on the body
    Die,     ///< where it hit
};

/// How the particles of a set collide, if it has `collide` on. Each is a disc of its radius.
struct CollisionDef {
    HitResponse response = HitResponse::Bounce;  ///< with a body
    float restitution = 0.4f;  ///< the share of its speed that a bounce keeps, whatever the body is made of
    float friction = 0.2f;     ///< Coulomb's coefficient, likewise
    bool pushBodies = true;    ///< whether dynamic bodies get the opposite impulse
    bool eachOther = false;    ///< whether they also meet each other, as sand does; it needs `collide`
    std::uint32_t mask = ~0U;  ///< the categories of the bodies that they meet

    /// Declares its fields, for checks, files and the inspector.
    void parameters(Parameters& list);
};

/// What `World::addParticles` makes a set from.
struct ParticlesDef {
    std::size_t capacity = 1'000'000;  ///< the most alive at once; memory is taken only as they are born
    float mass = 0.001f;               ///< kg each, unless `spawn` says otherwise
    float radius = 0.05f;              ///< m, unless `spawn` says otherwise
    ParticleLook look{};               ///< how they are drawn
    std::string name{};                ///< for errors and reports
    bool collide = false;              ///< whether they meet bodies
    bool globalForces = true;          ///< whether the world's generators act on them
    Integrator integrator = Integrator::SemiImplicit;  ///< how forces become motion
    CollisionDef collision{};                          ///< how they meet bodies, and each other
    std::uint32_t category = 1;                        ///< for filters, and generators that are limited to some
    bool lastingIds = false;            ///< whether each particle gets a `ParticleId`, at some cost in time and memory
    float maxSpeed = forever;           ///< m/s, to which faster ones are slowed
    bool recordEvents = false;          ///< whether `deaths`, `hits` and `entries` are kept
    std::optional<LiquidDef> liquid{};  ///< makes it one, which sets its `mass` and `radius` and turns `collide` on
};

/// What `Particles::spawn` makes a particle from.
struct SpawnDef {
    Vec2 position{};                ///< m
    Vec2 velocity{};                ///< m/s
    float life = forever;           ///< s
    float angle = 0;                ///< rad
    float spin = 0;                 ///< rad/s: its angular velocity
    std::optional<float> mass{};    ///< kg; by default the set's
    std::optional<float> radius{};  ///< m; by default the set's
    Color color = Color::white;     ///< multiplies the set's color
    float delay = 0;                ///< s into the next step at which it is born; until then its age is negative
    OptionalPoint restPosition{};  ///< m, in a jelly: its place when undeformed, which bonds it to those a spacing away
};

}  // namespace froth
