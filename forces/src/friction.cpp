#include <froth/block.hpp>
#include <froth/friction.hpp>

namespace froth {

void Friction::generateBlock(Block& block) const {
    block.addDamping(coefficient, angularCoefficient.value_or(coefficient));
}

void Friction::parameters(Parameters& list) {
    list.add("coefficient", coefficient, {.unit = "1/s", .min = 0});
    list.add("angularCoefficient", angularCoefficient, {.unit = "1/s", .min = 0});
}

}  // namespace froth
