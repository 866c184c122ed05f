#include <froth/block.hpp>
#include <froth/detail/key_names.hpp>
#include <froth/key_torque.hpp>
#include <froth/world.hpp>

namespace froth {

void KeyTorque::prepare(const World& world) {
    direction_ = select(world.input().down(counterclockwise), 1, 0) - select(world.input().down(clockwise), 1, 0);
}

void KeyTorque::generateBlock(Block& block) const {
    block.addField([twist = torque * direction_](const Sample& /*sample*/) { return Wrench{{}, twist}; });
}

void KeyTorque::parameters(Parameters& list) {
    list.add("torque", torque, {.unit = "N m"});
    list.addChoice("counterclockwise", counterclockwise, detail::keyNames());
    list.addChoice("clockwise", clockwise, detail::keyNames());
}

}  // namespace froth
