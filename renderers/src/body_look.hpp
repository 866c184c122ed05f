#pragma once

#include <froth/renderer.hpp>

namespace froth::detail {

/// Draws a body's shape or image, and its label, as if the camera had no depth.
void drawLook(const ConstBody& body, Canvas& canvas, Blend blend);
/// Around all that `drawLook` draws.
Bounds boundsOfLook(const ConstBody& body, const Canvas& canvas);

}  // namespace froth::detail
