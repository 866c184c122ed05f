#include <froth/block.hpp>
#include <froth/radial_force.hpp>

namespace froth {

void RadialForce::generateBlock(Block& block) const {
    block.addField([point = center, push = force](const Sample& s) { return normalize(s.position - point) * push; });
}

void RadialForce::parameters(Parameters& list) {
    list.add("center", center, {.unit = "m"});
    list.add("force", force, {.unit = "N"});
}

}  // namespace froth
