#pragma once

#include "renderers/canvas_checks.hpp"

/// Draws on a new canvas of that size, camera and background, and returns the picture.
using Studio = std::function<Image(PixelSize, const Camera&, Color, const std::function<void(Canvas&)>& draw)>;

/// Draws every demo under every renderer in each studio. No picture may be blank, and the world must go on as if
/// nobody had looked.
void checkEveryDemo(const std::vector<Studio>& studios);
