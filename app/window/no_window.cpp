#include "window.hpp"

namespace froth::detail {

void runInWindow(Playback& /*playback*/) { throw Error("cannot open a window: Froth was built with FROTH_WINDOW=OFF"); }

}  // namespace froth::detail
