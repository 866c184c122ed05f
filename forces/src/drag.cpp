#include <froth/drag.hpp>
#include <froth/wind.hpp>

namespace froth {

void Drag::generateBlock(Block& block) const { Wind({}, coefficient).generateBlock(block); }

void Drag::parameters(Parameters& list) { list.add("coefficient", coefficient, {.unit = "kg/m", .min = 0}); }

}  // namespace froth
