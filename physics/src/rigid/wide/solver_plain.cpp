#include "rigid/wide/solver.hpp"

#define FROTH_LANES 4
#define FROTH_TARGET plain
#include "rigid/wide/lanes/solver.hpp"

std::unique_ptr<froth::detail::wide::ISolver> froth::detail::wide::plain::makeSolver() {
    return std::make_unique<Solver>();
}
