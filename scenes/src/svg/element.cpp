#include "svg/element.hpp"

#include <algorithm>
#include <array>
#include <froth/portable_math.hpp>

namespace froth::detail::svg {
namespace {

/// Either radius stands for both.
Point radiiOf(const Element& element) {
    const Point given = element.point("rx", "ry", {-1, -1});
    return {std::max(0.0, given.x < 0 ? given.y : given.x), std::max(0.0, given.y < 0 ? given.x : given.y)};
}

void drawRoundedBox(Point corner, Point size, Point radii, Pen& pen) {
    if (!(size.x > 0 && size.y > 0)) return;
    const Point r =
        radii.x > 0 && radii.y > 0 ? Point{std::min(radii.x, size.x / 2), std::min(radii.y, size.y / 2)} : Point{};
    const auto side = [&](Point end, Point pastCorner) {
        if (corner + end != pen.at()) pen.lineTo(corner + end);
        pen.arcTo({r}, corner + pastCorner);
    };
    pen.moveTo(corner + Point{r.x, 0});
    side({size.x - r.x, 0}, {size.x, r.y});
    side({size.x, size.y - r.y}, {size.x - r.x, size.y});
    side({r.x, size.y}, {0, size.y - r.y});
    side({0, r.y}, {r.x, 0});
}

}  // namespace

Point Element::point(const char* x, const char* y, Point missing) const {
    return {parseLength((*this)[x], viewport.x, fontSize).value_or(missing.x),
            parseLength((*this)[y], viewport.y, fontSize).value_or(missing.y)};
}

bool Element::isShape() const {
    constexpr std::array<std::string_view, 7> tags{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
    return std::ranges::count(tags, tag()) > 0;
}

bool Element::draw(Pen& pen) const {
    const std::string_view kind = tag();
    if (kind == "path") return drawPathData((*this)["d"], pen);
    if (kind == "polyline" || kind == "polygon") {
        const bool good = drawPoints((*this)["points"], pen);
        if (kind == "polygon") pen.close();
        return good;
    }
    if (kind == "line") {
        pen.moveTo(point("x1", "y1"));
        pen.lineTo(point("x2", "y2"));
    } else if (kind == "rect") {
        drawRoundedBox(point("x", "y"), point("width", "height"), radiiOf(*this), pen);
    } else {
        const double r =
            parseLength((*this)["r"], portable::hypot(viewport.x, viewport.y) / std::sqrt(2), fontSize).value_or(0);
        const Point radii = kind == "circle" ? Point{r, r} : radiiOf(*this);
        drawRoundedBox(point("cx", "cy") - radii, radii * 2, radii, pen);
    }
    constexpr std::array lengths{"x", "y", "width", "height", "cx", "cy", "r", "rx", "ry", "x1", "y1", "x2", "y2"};
    return std::ranges::all_of(lengths, [this](const char* name) {
        const std::string_view text = (*this)[name];
        return text.empty() || text == "auto" || parseLength(text, 1);
    });
}

}  // namespace froth::detail::svg
