#include <froth/attractor.hpp>
#include <froth/block.hpp>

namespace froth {

void Attractor::generateBlock(Block& block) const {
    block.addField([point = center, pull = strength, core = softening * softening](const Sample& s) {
        const Vec2 toward = point - s.position;
        const float square = lengthSquared(toward) + core;
        return toward * select(square > 1e-12f, pull * s.mass / (square * std::sqrt(square)), 0);
    });
}

void Attractor::parameters(Parameters& list) {
    list.add("center", center, {.unit = "m"});
    list.add("strength", strength, {.unit = "m^3/s^2"});
    list.add("softening", softening, {.unit = "m", .min = 0});
}

}  // namespace froth
