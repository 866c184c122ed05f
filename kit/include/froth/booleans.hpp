#pragma once

// Shapes combined as sets of points. Curves become short edges, and slivers too thin for a body are left out.
//
//     std::vector<Polygon> plate = differenceOf(Box{2, 1}, Circle{0.3f}, {.position = {0.5f, 0}});

#include <froth/pose.hpp>
#include <froth/shapes.hpp>

namespace froth {

/// What lies in either, as separate pieces, largest first. `place` is that of `b` in the frame of `a`.
std::vector<Polygon> unionOf(const Shape& a, const Shape& b, const Pose& place = {});
/// What lies in `a` but not in `b`, likewise.
std::vector<Polygon> differenceOf(const Shape& a, const Shape& b, const Pose& place = {});
/// What lies in both, likewise.
std::vector<Polygon> intersectionOf(const Shape& a, const Shape& b, const Pose& place = {});

/// In m^2. Where a `Compound`'s parts overlap, that counts twice.
float areaOf(const Shape& shape);

}  // namespace froth
