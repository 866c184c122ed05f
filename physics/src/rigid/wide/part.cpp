#include "rigid/wide/part.hpp"

namespace froth::detail::wide {
namespace {

constexpr float usualSlop = 0.0025f;  // m

}  // namespace

bool Part::faces(Vec2 normal) const {
    if (sides != Sides::Front) return sides == Sides::All || normal.y >= 0.5f;
    constexpr float play = 0.05f;
    const float slant = cross(shape.normal(0), normal);
    return dot(shape.normal(0), normal) > 0 && slant > -bends.x - play && slant < bends.y + play;
}

std::vector<Part> partsOf(const BodyTable& table, Slot slot) {
    const BodyState& body = table.states[slot];
    const BodyInfo& info = table.infos[slot];
    const Geometry& geometry = *info.geometry;
    const Vec2 center = body.inertia.localCenter;
    float thickest = 0;
    for (const Piece& piece : geometry.pieces) thickest = std::max(thickest, piece.thickness);

    std::vector<Part> parts;
    parts.reserve(geometry.pieces.size());
    for (const Region& region : geometry.regions) {
        const Material material = region.material.value_or(info.material);
        for (const Piece& piece : geometry.piecesIn(region).pieces) {
            const float slop = std::clamp(std::max(piece.thickness, thickest / 4) / 20, usualSlop / 100, usualSlop);
            parts.push_back({.body = slot,
                             .type = body.type,
                             .collides = body.collider.collides,
                             .sensor = region.sensor.value_or(body.collider.sensor),
                             .sides = body.collider.oneWay ? Sides::Top
                                      : piece.oneSided     ? Sides::Front
                                                           : Sides::All,
                             .slop = body.type == BodyType::Dynamic ? slop : usualSlop,
                             .shape = piece.shape.about(center),
                             .bends = piece.bends,
                             .middle = piece.middle - center,
                             .thickness = piece.thickness,
                             .sliver = piece.thickness < thickest / 4,
                             .friction = material.friction,
                             .restitution = material.restitution,
                             .surfaceSpeed = body.collider.surfaceSpeed,
                             .filter = region.filter.value_or(body.collider.filter)});
        }
    }
    return parts;
}

}  // namespace froth::detail::wide
