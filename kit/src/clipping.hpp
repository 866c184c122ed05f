#pragma once

#include <froth/outline.hpp>
#include <froth/pose.hpp>

namespace froth::detail {

using Loop = std::vector<Vec2>;
/// Rims run counterclockwise and holes clockwise. Rims may overlap.
using Loops = std::vector<Loop>;

/// Those of all that is solid or closed in the shape. A disc keeps its area.
Loops loopsOf(const Shape& shape, const Pose& place = {});
Loops loopsOf(const Outline& outline, const Pose& place = {});
Loops loopsOf(const Polygon& polygon);

enum class Operation : std::uint8_t { Union, Difference, Intersection };

/// The separate pieces, largest first. They are not checked, so a body may refuse one.
std::vector<Polygon> combine(const Loops& a, Operation operation, const Loops& b);

/// Those of its pieces that a body can have, once rims that touch are parted.
std::vector<Polygon> mended(const Polygon& polygon);

/// The narrowest gap in m that `combine` keeps open, among these.
float kerfFor(const Loops& loops);

/// An area, and the middle of it.
struct Spread {
    double area = 0;
    Vec2 centroid{};
};
Spread spreadOf(const Loops& loops);
Bounds boundsOf(const Loops& loops);
bool encloses(const Loops& loops, Vec2 point);

}  // namespace froth::detail
