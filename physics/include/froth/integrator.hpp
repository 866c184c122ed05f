#pragma once

#include <cstdint>

namespace froth {

/// How forces become motion. A body that touches or is joined to something always steps semi-implicitly.
enum class Integrator : std::uint8_t {
    SemiImplicit,  ///< keeps energy well, and is the fastest
    Euler,         ///< gains energy; for comparisons
    RK4,           ///< by far the most exact; runs the generators four times, on one thread
};

}  // namespace froth
