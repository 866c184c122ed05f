// Numbers as text, whatever the locale.
#pragma once

#include <string>

namespace froth::detail {

/// As `%g` prints it.
std::string withDigits(double value, int significant);
/// With the fewest digits that give the same bits back.
std::string shortest(float value);
std::string shortest(double value);

}  // namespace froth::detail
