#include "backend.hpp"

namespace froth::detail {

void runInWindow(Director& /*director*/) { throw Error("cannot open a window: Froth was built with FROTH_WINDOW=OFF"); }

}  // namespace froth::detail
