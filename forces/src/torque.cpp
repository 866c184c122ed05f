#include <froth/block.hpp>
#include <froth/torque.hpp>

namespace froth {

void Torque::generateBlock(Block& block) const {
    block.addField([twist = torque](const Sample& /*sample*/) { return Wrench{{}, twist}; });
}

void Torque::parameters(Parameters& list) { list.add("torque", torque, {.unit = "N m"}); }

}  // namespace froth
