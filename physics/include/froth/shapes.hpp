#pragma once

#include <froth/filter.hpp>
#include <froth/material.hpp>
#include <froth/vec2.hpp>

#include <optional>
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

/// A bar with round ends, along the x axis unless it is upright.
struct Capsule {
    float length = 2;      ///< m, from tip to tip
    float radius = 0.5f;   ///< m
    bool upright = false;  ///< whether it lies along the y axis
};

/// Any polygon that does not cross itself: concave, in either winding, with holes. Repeated and collinear points are
/// fine.
struct Polygon {
    std::vector<Vec2> points{};              ///< m, from the body's origin
    std::vector<std::vector<Vec2>> holes{};  ///< each inside it, and apart from the others
};

/// A polygon with equal sides, whose corners lie `radius` m from the body's origin. The first is on the x axis.
Polygon regularPolygon(int corners, float radius = 0.5f);

/// Ground made of straight pieces. End on the first point to close it; on a dynamic body it is then a solid.
struct Polyline {
    std::vector<Vec2> points{};  ///< m, from the body's origin
    bool oneSided = false;       ///< solid only from above or, if closed, only from outside
};

/// Ground made of cubic Bezier curves. End on the first point to close it; on a dynamic body it is then a solid.
struct Bezier {
    std::vector<Vec2> points{};  ///< m; 3n + 1 control points for n curves
    bool oneSided = false;       ///< solid only from above or, if closed, only from outside
    float tolerance = 0.002f;    ///< m, how far the straight pieces may stray from the curve
};

/// Several shapes on one body. Where they overlap, their masses add up.
struct Compound {
    /// One of the shapes, and its place.
    struct Part;
    std::vector<Part> parts;  ///< a body with none has no shape; if it is dynamic, it needs `BodyDef::mass`
};

/// Any shape. Look inside with `std::get_if` or `std::visit`.
struct Shape : std::variant<Circle, Box, Capsule, Polygon, Polyline, Bezier, Compound> {
    using variant::variant;

    // Out of line, because GCC warns falsely of uninitialized members wherever it inlines them.
    Shape();
    Shape(const Shape& other);
    Shape(Shape&& other) noexcept;
    Shape& operator=(const Shape& other);
    Shape& operator=(Shape&& other) noexcept;
    ~Shape();
};

struct Compound::Part {
    Shape shape{};    ///< what it is
    Vec2 position{};  ///< m, of its origin in the body
    float angle = 0;  ///< rad

    // In place of the body's, for this part's mass, its contacts and queries.
    std::optional<Material> material{};  ///< what it is made of
    std::optional<Filter> filter{};      ///< what it collides with
    std::optional<bool> sensor{};        ///< whether it lets bodies through
};

}  // namespace froth
