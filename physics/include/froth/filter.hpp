#pragma once

#include <cstdint>

namespace froth {

/// Two bodies collide if each one's category has a bit in the other's mask.
struct Filter {
    std::uint32_t category = 1;  ///< what it is
    std::uint32_t mask = ~0U;    ///< what it collides with
    int group = 0;               ///< two of one group collide always if it is above 0, and never if it is below

    friend bool operator==(const Filter&, const Filter&) = default;
};

namespace detail {

/// Whether two filters let their owners collide.
inline bool passes(const Filter& a, const Filter& b) {
    if (a.group != 0 && a.group == b.group) return a.group > 0;
    return (a.category & b.mask) != 0 && (b.category & a.mask) != 0;
}

}  // namespace detail
}  // namespace froth
