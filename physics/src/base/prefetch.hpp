#pragma once

namespace froth::detail {

inline void prefetch(const void* address) {
#if defined(__wasm__)
    // It has no such instruction, but a load that nothing waits for does nearly as well. Null can be read there.
    static_cast<void>(*static_cast<const volatile char*>(address));
#else
    __builtin_prefetch(address);
    asm volatile("");  // or GCC drops a loop that does nothing else
#endif
}

}  // namespace froth::detail
