#pragma once

// Runs plain scalar loops as vector code, at a width chosen at run time.

#include <froth/detail/prefetch.hpp>

#include <cstddef>
#include <cstdint>

namespace froth::detail {

enum class InstructionSet : std::uint8_t { Plain, Avx2 };

/// The best that this processor has.
InstructionSet fastestInstructions();

/// At -O2, GCC vectorizes a loop only if its count is fixed, so loops go in runs of this many.
inline constexpr std::size_t runLength = 32;

/// Before it runs a loop as vectors, Clang checks that what the loop writes is not what it reads.
enum class Overlap : bool {
    Checked,
    /// For a loop that may work in place, where that check would fail. It must not sum, or use an array of its own.
    SameLaneOnly,
};

/// Calls `body(i)` for each i below `count`. The calls must not depend on each other through memory.
template <int Advances = 1, Overlap Allowed = Overlap::Checked, class Body>
[[gnu::always_inline]] inline void forEachLane(std::size_t count, Prefetcher& prefetcher, const Body& body) {
#ifdef __wasm__
    // WebAssembly cannot prefetch, so one long loop saves the checks of each run.
    static_cast<void>(prefetcher);
    if constexpr (Allowed == Overlap::SameLaneOnly) {
#pragma clang loop vectorize(assume_safety) unroll(disable)
        for (std::size_t i = 0; i < count; ++i) body(i);
    } else {
#pragma clang loop unroll(disable)
        for (std::size_t i = 0; i < count; ++i) body(i);
    }
#else
    Prefetcher ahead = prefetcher;
    std::size_t first = 0;
    for (; first + runLength <= count; first += runLength) {
        for (int i = 0; i < Advances; ++i) ahead.advance();
#if defined(__clang__)
        if constexpr (Allowed == Overlap::SameLaneOnly) {
#pragma clang loop vectorize(assume_safety) unroll(disable)
            for (std::size_t i = 0; i < runLength; ++i) body(first + i);
            continue;
        }
#pragma clang loop unroll(disable)
#else
#pragma GCC ivdep
#pragma GCC unroll 4
#endif
        for (std::size_t i = 0; i < runLength; ++i) body(first + i);
    }
    prefetcher = ahead;
    for (; first < count; ++first) body(first);
#endif
}

template <class Body>
[[gnu::always_inline]] inline void forEachLane(std::size_t count, const Body& body) {
    Prefetcher nothing;
    forEachLane(count, nothing, body);
}

template <class Body>
[[gnu::always_inline]] inline void forEachLaneInPlace(std::size_t count, const Body& body) {
    Prefetcher nothing;
    forEachLane<1, Overlap::SameLaneOnly>(count, nothing, body);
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
