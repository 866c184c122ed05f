#include <froth/block.hpp>
#include <froth/radial_acceleration.hpp>
#include <froth/random.hpp>

namespace froth {

void RadialAcceleration::generateBlock(Block& block) const {
    block.addField([point = center, away = radial, around = tangential](const Sample& s) {
        const auto drawn = [&](Range range, std::uint32_t which) {
            return range.min + (range.max - range.min) * randomUnit(s.seed, 0x5ad1a100U + which);
        };
        const Vec2 outward = normalize(s.position - point);
        return (outward * drawn(away, 0) + perp(outward) * drawn(around, 1)) * s.mass;
    });
}

void RadialAcceleration::parameters(Parameters& list) {
    list.add("radial", radial, {.unit = "m/s^2"});
    list.add("tangential", tangential, {.unit = "m/s^2"});
    list.add("center", center, {.unit = "m"});
}

}  // namespace froth
