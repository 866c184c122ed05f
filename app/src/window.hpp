#pragma once

#include "playback.hpp"

namespace froth::detail {

/// Opens a window and feeds the playback until it is finished. Throws if there is no display.
void runInWindow(Playback& playback);

}  // namespace froth::detail
