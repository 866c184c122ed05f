#pragma once

#include "base/allowed.hpp"
#include "tables/body_table.hpp"

namespace froth::detail {

/// A body that is not is taken out of the simulation after its step.
inline bool withinLimits(const Motion& motion) {
    return allowed::speed(motion.velocity) && std::fabs(motion.spin) <= limits::maxSpin &&
           std::fabs(motion.center.x) <= limits::maxPosition && std::fabs(motion.center.y) <= limits::maxPosition &&
           std::fabs(motion.angle) <= limits::maxAngle;
}

}  // namespace froth::detail
