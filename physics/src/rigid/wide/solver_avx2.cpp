// All that other files share is read first, so that none of it is compiled for a processor that may not be there.
#include "rigid/wide/solver.hpp"

#if defined(__x86_64__)
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2")
#endif

#define FROTH_LANES 8
#define FROTH_TARGET avx2
#include "rigid/wide/lanes/solver.hpp"

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

std::unique_ptr<froth::detail::wide::ISolver> froth::detail::wide::avx2::makeSolver() {
    return std::make_unique<Solver>();
}
#endif
