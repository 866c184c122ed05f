#pragma once

#include <froth/vec2.hpp>

#include <memory>
#include <vector>

/// The classic design, as the baseline: an array of structs, and a virtual call for each generator and particle.
namespace classic {

struct Particle {
    froth::Vec2 position;
    froth::Vec2 velocity;
    froth::Vec2 force;
    float mass = 1;
};

struct Generator {
    virtual ~Generator() = default;
    virtual void apply(Particle& particle) = 0;
};

struct System {
    /// `law` gives the force on a particle.
    template <class Law>
    void add(Law law) {
        struct Adapter final : Generator {
            explicit Adapter(Law function) : law(function) {}
            void apply(Particle& particle) override { particle.force += law(particle); }
            Law law;
        };
        generators.push_back(std::make_unique<Adapter>(law));
    }

    void step(float seconds);

    std::vector<Particle> particles;
    std::vector<std::unique_ptr<Generator>> generators;
};

/// The limit that memory sets: a vectorized loop over the same arrays that integrates and does nothing else.
struct BareArrays {
    explicit BareArrays(const std::vector<Particle>& particles);
    void step(float seconds);

    std::vector<float> x, y, vx, vy, mass;
};

}  // namespace classic
