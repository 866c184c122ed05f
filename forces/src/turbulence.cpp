#include <froth/block.hpp>
#include <froth/random.hpp>
#include <froth/turbulence.hpp>

namespace froth {

void Turbulence::generateBlock(Block& block) const {
    block.addField([gain = strength, scale = 1 / size, drift = rate * block.time(),
                    key = static_cast<std::uint32_t>(seed)](const Sample& s) {
        constexpr float nearby = 1.0f / 32;
        const Vec2 point = s.position * scale + Vec2{0.6f, 0.8f} * drift;
        const Vec2 slope{noise(point + Vec2{nearby, 0}, key) - noise(point - Vec2{nearby, 0}, key),
                         noise(point + Vec2{0, nearby}, key) - noise(point - Vec2{0, nearby}, key)};
        return perp(slope) * (gain * s.mass / (2 * nearby));
    });
}

void Turbulence::parameters(Parameters& list) {
    list.add("strength", strength, {.unit = "m/s^2"});
    list.add("size", size, {.unit = "m", .min = 1e-3f});
    list.add("rate", rate, {.unit = "1/s"});
    list.add("seed", seed);
}

}  // namespace froth
