#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include <froth/shapes.hpp>

namespace froth {

Polygon regularPolygon(int corners, float radius) {
    if (corners < 3 || static_cast<std::size_t>(corners) > limits::maxPoints)
        detail::fail("a regular polygon's number of corners is ", corners, ", but must be from 3 to ",
                     limits::maxPoints);
    detail::require("a regular polygon's radius", radius, {limits::minSize / 2, limits::maxSize / 2, "m"});
    Polygon polygon;
    for (int i = 0; i < corners; ++i)
        polygon.points.push_back(rotate({radius, 0}, 2 * pi * static_cast<float>(i) / static_cast<float>(corners)));
    return polygon;
}

Shape::Shape() = default;
Shape::Shape(const Shape& other) = default;
Shape::Shape(Shape&& other) noexcept = default;
Shape& Shape::operator=(const Shape& other) = default;
Shape& Shape::operator=(Shape&& other) noexcept = default;
Shape::~Shape() = default;

}  // namespace froth
