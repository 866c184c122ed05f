#pragma once

#include "svg/grammars.hpp"

#include <pugixml.hpp>

namespace froth::detail::svg {

/// An element, with the size of the viewport that its percentages refer to.
struct Element {
    pugi::xml_node node;
    Point viewport{};
    double fontSize = 16;

    [[nodiscard]] std::string_view tag() const { return node.name(); }
    [[nodiscard]] std::string_view operator[](const char* attribute) const { return node.attribute(attribute).value(); }
    /// Two lengths, along x and along y.
    [[nodiscard]] Point point(const char* x, const char* y, Point missing = {}) const;

    [[nodiscard]] bool isShape() const;
    /// Draws a path or a basic shape, and returns whether its data was good.
    bool draw(Pen& pen) const;
};

}  // namespace froth::detail::svg
