// What a folder of backends/ gives the app. One of them is built in, by its backend.cmake.
#pragma once

#include "director.hpp"

namespace froth::detail {

/// Opens a window, and runs frames until the director is finished. Throws if there is no display.
/// Events go to a `Frontend`. Each frame updates the director, and draws its scene and then the frontend's triangles.
void runInWindow(Director& director);

}  // namespace froth::detail
