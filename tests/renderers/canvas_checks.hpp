#pragma once

#include "support/test.hpp"

/// Makes a picture of 100 x 100 pixels that shows 10 x 10 m around the origin.
using Easel = std::function<Image(Color background, const std::function<void(Canvas&)>& draw)>;

inline constexpr PixelSize easelSize{100, 100};
inline constexpr Camera easelCamera{{}, {10, 10}};

/// The picture that a viewer makes of an SVG.
Image rasterized(const SvgCanvas& canvas);

/// SVG subtracts exactly only what is opaque.
enum class Fidelity : std::uint8_t { Full, Svg };

/// What every canvas must get right.
void checkCanvas(const Easel& easel, Fidelity fidelity = Fidelity::Full);
