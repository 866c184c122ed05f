#pragma once

#include "playback.hpp"
#include "toy_widgets.hpp"

namespace froth::detail {

/// A slider for each number of the world's scripts that has both bounds, a switch for each flag, and their buttons.
std::vector<Widget> scriptWidgets(const std::shared_ptr<Playback>& playback);

}  // namespace froth::detail
