#include "tables/force_limit.hpp"

#include <froth/detail/checks.hpp>

namespace froth::detail {

std::string ForceLimit::objection(const Wrench& wrench) const {
    if (!allows({wrench.force, 0})) {
        if (!isFinite(wrench.force)) return join("the force is ", wrench.force, ", but must be finite");
        return join("the force is ", wrench.force, " N, but more than ", force,
                    " N would pass the speed limit in one step");
    }
    if (!std::isfinite(wrench.torque)) return join("the torque is ", wrench.torque, ", but must be finite");
    return join("the torque is ", wrench.torque, " N m, but more than ", torque,
                " N m would pass the spin limit in one step");
}

}  // namespace froth::detail
