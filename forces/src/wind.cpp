#include <froth/block.hpp>
#include <froth/wind.hpp>

namespace froth {

void Wind::generateBlock(Block& block) const {
    block.addField([air = velocity, k = coefficient](const Sample& s) {
        // The exact loss over the step, since k v^2 alone would overshoot on a light element.
        const Vec2 slip = air - s.velocity;
        const float grip = k * length(slip);
        return slip * (grip * s.mass / (s.mass + grip * s.timeStep));
    });
}

void Wind::parameters(Parameters& list) {
    list.add("velocity", velocity, {.unit = "m/s"});
    list.add("coefficient", coefficient, {.unit = "kg/m", .min = 0});
}

}  // namespace froth
