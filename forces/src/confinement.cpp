#include <froth/block.hpp>
#include <froth/confinement.hpp>

namespace froth {

void Confinement::generateBlock(Block& block) const {
    block.addField([point = center, gain = strength, line = normalize(along)](const Sample& s) {
        const Vec2 toward = point - s.position;
        const float stable = 1 / (s.timeStep * s.timeStep);
        return (toward - line * dot(toward, line)) * (select(gain < stable, gain, stable) * s.mass);
    });
}

void Confinement::parameters(Parameters& list) {
    list.add("center", center, {.unit = "m"});
    list.add("strength", strength, {.unit = "1/s^2", .min = 0});
    list.add("along", along);
}

}  // namespace froth
