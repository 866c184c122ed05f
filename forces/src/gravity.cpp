#include <froth/block.hpp>
#include <froth/gravity.hpp>

namespace froth {

void Gravity::generateBlock(Block& block) const {
    block.addField([g = acceleration](const Sample& s) { return g * s.mass; });
}

void Gravity::parameters(Parameters& list) { list.add("acceleration", acceleration, {.unit = "m/s^2"}); }

}  // namespace froth
