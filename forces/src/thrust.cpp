#include <froth/block.hpp>
#include <froth/thrust.hpp>

namespace froth {

void Thrust::generateBlock(Block& block) const {
    block.addField([push = force, torque = cross(nozzle, force)](const Sample& s) {
        return Wrench{rotate(push, s.angle), torque};
    });
}

void Thrust::parameters(Parameters& list) {
    list.add("force", force, {.unit = "N"});
    list.add("nozzle", nozzle, {.unit = "m"});
}

}  // namespace froth
