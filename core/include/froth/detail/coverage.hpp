#pragma once

#include <froth/camera.hpp>

#include <span>
#include <vector>

namespace froth::detail {

/// How much of each pixel of an area lies inside an odd number of the rings, from 0 to 255, in rows. The rings are in
/// pixels, and `corner` is the area's first. The library froth::media defines it.
std::vector<std::uint8_t> coverageOf(std::span<const std::vector<Vec2>> rings, Vec2 corner, PixelSize area);

}  // namespace froth::detail
