#include "classic.hpp"

namespace classic {
namespace {

#if defined(__x86_64__)
__attribute__((target_clones("avx2", "default")))
#endif
void integrate(float* __restrict x, float* __restrict y, float* __restrict vx, float* __restrict vy, const float* __restrict mass, std::size_t count, float seconds) {
    for (std::size_t i = 0; i < count; ++i) {
        const float gain = seconds / mass[i];
        vx[i] += gain * 0.01f;
        vy[i] -= gain * 0.01f;
        x[i] += seconds * vx[i];
        y[i] += seconds * vy[i];
    }
}

}  // namespace

void System::step(float seconds) {
    for (Particle& particle : particles) {
        particle.force = {};
        for (const auto& generator : generators) generator->apply(particle);
        particle.velocity += seconds * (1 / particle.mass) * particle.force;
        particle.position += seconds * particle.velocity;
    }
}

BareArrays::BareArrays(const std::vector<Particle>& particles) {
    for (const Particle& particle : particles) {
        x.push_back(particle.position.x);
        y.push_back(particle.position.y);
        vx.push_back(particle.velocity.x);
        vy.push_back(particle.velocity.y);
        mass.push_back(particle.mass);
    }
}

void BareArrays::step(float seconds) {
    integrate(x.data(), y.data(), vx.data(), vy.data(), mass.data(), x.size(), seconds);
}

}  // namespace classic
