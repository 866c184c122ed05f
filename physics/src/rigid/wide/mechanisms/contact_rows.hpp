#pragma once

#include "rigid/wide/mechanisms/block_matrix.hpp"

namespace froth::detail::wide {

/// A contact of one of a mechanism's bodies, as one pass has it. Its rows are the two points, and then friction.
/// A row that holds asks for: its speed + give * impulse = target.
struct ContactRows {
    Index pair = none;
    Index side = 0;  ///< of the mechanism's body, in the pair
    Index body = 0;  ///< in the mechanism
    Matrix3 jacobian{};
    Vector3 targets{};
    Vector3 gives{};
    Vector3 impulses{};
    Vector3 marked{};  ///< impulses to go back to
    double friction = 0;
    double grip = 0;  ///< the most that friction may give
    std::array<bool, 3> holds{};
};

}  // namespace froth::detail::wide
