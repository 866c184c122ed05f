#include "world/world_state.hpp"

#include <bit>

namespace froth {
namespace {

class Hasher {
public:
    void add(std::uint64_t bits) {
        hash_ = (hash_ ^ bits) * 0x9e3779b97f4a7c15U;
        hash_ ^= hash_ >> 29;
    }

    /// Adding 0 makes -0 and 0 the same.
    void add(float a, float b) { add(std::bit_cast<std::uint64_t>(Vec2{a + 0.0f, b + 0.0f})); }
    void add(Vec2 v) { add(v.x, v.y); }

    [[nodiscard]] std::uint64_t value() const { return hash_; }

private:
    std::uint64_t hash_ = 0x243f6a8885a308d3U;
};

}  // namespace

std::uint64_t World::stateHash() const {
    const detail::WorldData& data = state().data;
    Hasher hasher;
    for (const BodyId id : data.bodies.slots.oldestFirst()) {
        const detail::Motion& motion = data.bodies.states[id.slot].motion;
        hasher.add(motion.center);
        hasher.add(motion.velocity);
        hasher.add(motion.angle, motion.spin);
    }
    for (const ParticlesId id : data.particles.slots.oldestFirst()) {
        const detail::ParticleSet& set = data.particles.sets[id.slot];
        hasher.add(set.size);
        for (std::size_t block = 0; block < set.blockCount(); ++block) {
            const detail::Lanes lanes = set.lanes(block, data.now());
            for (std::size_t i = 0; i < lanes.count; ++i) {
                const Sample particle = lanes.sample(i);
                hasher.add(particle.position);
                hasher.add(particle.velocity);
                hasher.add(particle.angle, particle.angularVelocity);
                hasher.add(particle.age, lanes.traits->life[i]);
            }
        }
    }
    return hasher.value();
}

}  // namespace froth
