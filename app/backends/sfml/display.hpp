#pragma once

#include <froth/bounds.hpp>

namespace froth::detail {

/// Throws if no window can be opened. SFML would abort the program instead.
/// Returns the pixels that all its screens span.
Bounds requireDisplay();

/// How much the desktop enlarges text, from 1 to 4. It needs a display.
float pixelDensity();

}  // namespace froth::detail
