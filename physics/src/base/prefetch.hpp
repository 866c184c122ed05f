#pragma once

namespace froth::detail {

inline void prefetch(const void* address) {
    __builtin_prefetch(address);
    asm volatile("");  // or GCC drops a loop that does nothing else
}

}  // namespace froth::detail
