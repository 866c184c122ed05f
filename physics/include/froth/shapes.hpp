#pragma once

#include <froth/vec2.hpp>

#include <variant>
#include <vector>

namespace froth {

/// A disc around the body's origin.
struct Circle {
    float radius = 0.5f;  ///< m
};

/// A rectangle around the body's origin.
struct Box {
    float width = 1;   ///< m, in full
    float height = 1;  ///< m, in full
};

/// A convex polygon, in either winding, with any number of corners. Repeated and collinear points are fine.
struct Polygon {
    std::vector<Vec2> points{};  ///< m, from the body's origin
};

/// Ground made of straight pieces, for a static or kinematic body. End on the first point to close it.
struct Polyline {
    std::vector<Vec2> points{};  ///< m, from the body's origin
    bool oneSided = false;       ///< solid only from above or, if closed, only from outside
};

/// Ground made of cubic Bezier curves, for a static or kinematic body. End on the first point to close it.
struct Bezier {
    std::vector<Vec2> points{};  ///< m; 3n + 1 control points for n curves
    bool oneSided = false;       ///< solid only from above or, if closed, only from outside
    float tolerance = 0.005f;    ///< m, how far the straight pieces may stray from the curve
};

/// Any shape. Look inside with `std::get_if` or `std::visit`.
struct Shape : std::variant<Circle, Box, Polygon, Polyline, Bezier> {
    using variant::variant;

    // Out of line, because GCC warns falsely of uninitialized members wherever it inlines them.
    Shape() = default;
    Shape(const Shape& other);
    Shape(Shape&& other) noexcept;
    Shape& operator=(const Shape& other);
    Shape& operator=(Shape&& other) noexcept;
    ~Shape();
};

}  // namespace froth
