#pragma once

#include <froth/world.hpp>
#include "classic.hpp"

namespace bench {

namespace laws {

using namespace froth;

inline constexpr std::size_t million = 1'000'000;

// Each law is written once, and serves both a Sample and a classic particle.
inline constexpr auto gravity = [](const auto& s) { return Vec2{0, -9.81f} * s.mass; };
inline constexpr auto friction = [](const auto& s) { return s.velocity * (-0.1f * s.mass); };
inline constexpr auto attractor = [](const auto& s) {
    const Vec2 toward = Vec2{3, 2} - s.position;
    const float square = dot(toward, toward) + 1;
    return toward * (50 * s.mass / (square * std::sqrt(square)));
};
inline constexpr auto vortex = [](const auto& s) {
    return perp(s.position) * (5 * s.mass / (dot(s.position, s.position) + 1));
};

std::vector<classic::Particle> cloud();

template <class... Generators>
World cloudsWith(int threads, int millions, const Generators&... generators) {
    World world({.threads = threads});
    const Particles set = world.addParticles({.capacity = static_cast<std::size_t>(millions) * million});
    for (int copy = 0; copy < millions; ++copy) {
        for (const auto& particle : cloud())
            set.spawn({.position = particle.position, .velocity = particle.velocity, .mass = particle.mass});
    }
    (world.addGlobalForceGenerator(generators), ...);
    return world;
}

}  // namespace laws

/// Millions of particles in a disc of radius 50 m, under gravity, friction, an attractor and a vortex.
froth::World fourFieldWorld(int threads, int millions = 1);

}  // namespace bench
