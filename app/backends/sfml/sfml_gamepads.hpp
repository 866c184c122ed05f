#pragma once

#include <froth/input.hpp>

namespace froth::detail {

/// As it is now. Buttons and axes are taken to be numbered as on an Xbox pad under Linux.
Gamepad readGamepad(unsigned index);

}  // namespace froth::detail
