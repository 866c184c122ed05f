#pragma once

// Runs plain scalar loops as vector code, at a width chosen at run time.

#include <cstddef>
#include <cstdint>

namespace froth::detail {

enum class InstructionSet : std::uint8_t { Plain, Avx2 };

/// Calls `body(i)` for each i below `count`. The calls must not depend on each other through memory.
template <class Body>
[[gnu::always_inline]] inline void forEachLane(std::size_t count, const Body& body) {
    // At -O2, GCC vectorizes a loop only if it can see that nothing is left over.
    const std::size_t whole = count & ~std::size_t{15};
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC ivdep
#pragma GCC unroll 2
#endif
    for (std::size_t i = 0; i < whole; ++i) body(i);
    for (std::size_t i = whole; i < count; ++i) body(i);
}

template <class Kernel>
[[gnu::flatten, gnu::noinline]] auto runPlain(const Kernel& kernel) {
    return kernel();
}

#if defined(__x86_64__)
template <class Kernel>
[[gnu::flatten, gnu::noinline, gnu::target("avx2")]] auto runAvx2(const Kernel& kernel) {
    return kernel();
}
#endif

/// Calls `kernel`, which is compiled once for each instruction set with all that it calls inlined.
template <class Kernel>
auto runKernel([[maybe_unused]] InstructionSet instructions, const Kernel& kernel) {
#if defined(__x86_64__)
    if (instructions == InstructionSet::Avx2) return runAvx2(kernel);
#endif
    return runPlain(kernel);
}

}  // namespace froth::detail
