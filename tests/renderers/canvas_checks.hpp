#pragma once

#include "support/test.hpp"

/// Makes a picture of 100 x 100 pixels that shows 10 x 10 m around the origin.
using Easel = std::function<Image(Color background, const std::function<void(Canvas&)>& draw)>;

inline constexpr PixelSize easelSize{100, 100};
inline constexpr Camera easelCamera{{}, {10, 10}};

/// What every canvas must get right.
void checkCanvas(const Easel& easel);
