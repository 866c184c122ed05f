#pragma once

#include "director.hpp"

namespace froth::detail {

/// Opens a window and feeds the director until it is finished. Throws if there is no display.
void runInWindow(Director& director);

}  // namespace froth::detail
