#include <froth/outline.hpp>
#include "geometry/geometry.hpp"

#include <algorithm>

namespace froth {

Outline outlineOf(const Shape& shape) { return detail::Geometry(shape, detail::Closed::Solid).outline; }

Outline groundOutlineOf(const Shape& shape) { return detail::Geometry(shape, detail::Closed::Ground).outline; }

std::vector<std::vector<Vec2>> convexPartsOf(const Outline::Area& area) {
    if (area.rings.empty()) return {};
    const Polygon polygon{area.rings.front(), {area.rings.begin() + 1, area.rings.end()}};
    std::vector<std::vector<Vec2>> parts;
    for (const detail::Ring& part : detail::Geometry(polygon, detail::Closed::Solid).convexParts)
        parts.push_back(detail::toPoints(part));
    return parts;
}

bool Outline::contains(Vec2 point) const {
    const auto inDisc = [point](const Disc& disc) { return length(point - disc.center) <= disc.radius; };
    const auto inArea = [point](const Area& area) {
        bool inside = false;
        for (const std::vector<Vec2>& ring : area.rings) {
            detail::forEachEdge(ring, [&](Vec2 a, Vec2 b) {
                if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y))
                    inside = !inside;
            });
        }
        return inside;
    };
    return bounds.contains(point) && (std::ranges::any_of(discs, inDisc) || std::ranges::any_of(areas, inArea));
}

}  // namespace froth
