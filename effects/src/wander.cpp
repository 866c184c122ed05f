#include <froth/block.hpp>
#include <froth/random.hpp>
#include <froth/wander.hpp>

namespace froth {

void Wander::generateBlock(Block& block) const {
    block.addField([middle = center, extent = size, pace = 1 / interval, firmness = grip](const Sample& s) {
        const float progress = std::min(std::max(s.age, 0.0f) * pace + randomUnit(s.seed, 0), 1e9f);
        const auto curve = static_cast<std::int32_t>(progress);
        const float t = progress - static_cast<float>(curve);
        const auto control = [&](std::int32_t number) {
            const auto draw = 2 * static_cast<std::uint32_t>(number);
            return Vec2{(randomUnit(s.seed, draw + 1) - 0.5f) * extent.x,
                        (randomUnit(s.seed, draw + 2) - 0.5f) * extent.y};
        };
        const Vec2 corner = control(curve + 1);
        const Vec2 in = corner - control(curve);
        const Vec2 out = control(curve + 2) - corner;
        const Vec2 place = middle + corner + (out * (t * t) - in * ((1 - t) * (1 - t))) / 2;
        const Vec2 velocity = (in * (1 - t) + out * t) * pace;
        // The path's own acceleration, and a critically damped pull toward it that is capped to stay stable.
        const float rate = std::min(firmness, 0.5f / s.timeStep);
        return ((out - in) * (pace * pace) + (place - s.position) * (rate * rate) +
                (velocity - s.velocity) * (2 * rate)) *
               s.mass;
    });
}

void Wander::parameters(Parameters& list) {
    list.add("center", center, {.unit = "m"});
    list.add("size", size, {.unit = "m", .min = 0});
    list.add("interval", interval, {.unit = "s", .min = 0.01f});
    list.add("grip", grip, {.unit = "1/s", .min = 0});
}

}  // namespace froth
