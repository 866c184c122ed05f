#include <froth/block.hpp>
#include <froth/vortex.hpp>

namespace froth {

void Vortex::generateBlock(Block& block) const {
    block.addField([point = center, push = strength, core = softening * softening](const Sample& s) {
        const Vec2 away = s.position - point;
        const float square = lengthSquared(away) + core;
        return perp(away) * select(square > 1e-12f, push * s.mass / square, 0);
    });
}

void Vortex::parameters(Parameters& list) {
    list.add("center", center, {.unit = "m"});
    list.add("strength", strength, {.unit = "m^2/s^2"});
    list.add("softening", softening, {.unit = "m", .min = 0});
}

}  // namespace froth
