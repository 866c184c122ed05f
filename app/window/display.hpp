#pragma once

namespace froth::detail {

/// Throws if no window can be opened. SFML would abort the program instead.
void requireDisplay();

}  // namespace froth::detail
