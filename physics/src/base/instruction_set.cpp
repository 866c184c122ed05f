#include <froth/detail/vectorize.hpp>

namespace froth::detail {

InstructionSet fastestInstructions() {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2")) return InstructionSet::Avx2;
#endif
    return InstructionSet::Plain;
}

}  // namespace froth::detail
