#include <froth/block.hpp>
#include <froth/constant_force.hpp>

namespace froth {

void ConstantForce::generateBlock(Block& block) const {
    block.addField([push = force](const Sample& /*sample*/) { return push; });
}

void ConstantForce::parameters(Parameters& list) { list.add("force", force, {.unit = "N"}); }

}  // namespace froth
