#include <froth/block.hpp>
#include <froth/explosion.hpp>
#include <froth/world.hpp>

namespace froth {

void Explosion::prepare(const World& world) {
    blowing_ = !std::exchange(spent_, true);
    stepLength_ = world.timeStep();
}

void Explosion::generateBlock(Block& block) const {
    if (!blowing_) return;
    block.addField([point = center, kick = speed / stepLength_, reach = radius](const Sample& s) {
        const float share = 1 - length(s.position - point) / reach;
        return normalize(s.position - point) * select(share > 0, share * kick * s.mass, 0);
    });
}

void Explosion::parameters(Parameters& list) {
    list.add("center", center, {.unit = "m"});
    list.add("speed", speed, {.unit = "m/s"});
    list.add("radius", radius, {.unit = "m", .min = 1e-3f});
    list.add("spent", spent_);
}

}  // namespace froth
