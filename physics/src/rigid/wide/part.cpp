#include "rigid/wide/part.hpp"

namespace froth::detail::wide {

bool Part::faces(Vec2 normal) const {
    if (sides != Sides::Front) return sides == Sides::All || normal.y >= 0.5f;
    constexpr float play = 0.05f;
    const float slant = cross(shape.normal(0), normal);
    return dot(shape.normal(0), normal) > 0 && slant > -bends.x - play && slant < bends.y + play;
}

Part partOf(const BodyTable& table, Slot slot, Index piece) {
    const BodyState& body = table.states[slot];
    const Geometry& geometry = table.geometry(slot);
    const Piece& source = geometry.pieces[piece];
    const Region& region = geometry.regions[source.region];
    const Material material = region.material.value_or(table.info(slot).material);
    const Vec2 center = body.inertia.localCenter;
    const float slop = std::clamp(std::max(source.thickness, geometry.thickest / 4) / 20, usualSlop / 100, usualSlop);
    return {.body = groundBody,
            .type = body.type,
            .collides = body.collider.collides,
            .sensor = region.sensor.value_or(body.collider.sensor),
            .sides = body.collider.oneWay ? Sides::Top
                     : source.oneSided    ? Sides::Front
                                          : Sides::All,
            .slop = body.type == BodyType::Dynamic ? slop : usualSlop,
            .shape = source.shape.about(center),
            .bends = source.bends,
            .middle = source.middle - center,
            .thickness = source.thickness,
            .sliver = source.thickness < geometry.thickest / 4,
            .friction = material.friction,
            .restitution = material.restitution,
            .surfaceSpeed = body.collider.surfaceSpeed,
            .filter = region.filter.value_or(body.collider.filter),
            .piece = piece};
}

}  // namespace froth::detail::wide
