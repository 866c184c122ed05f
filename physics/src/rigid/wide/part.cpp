#include "rigid/wide/part.hpp"

namespace froth::detail::wide {
namespace {

constexpr float usualSlop = 0.0025f;  // m

/// The sine of the angle by which a line bends away from its solid side, up to a right angle.
float bendAt(Vec2 before, Vec2 corner, Vec2 after) {
    const Vec2 in = normalize(corner - before);
    const Vec2 out = normalize(after - corner);
    if (cross(in, out) < 0) return 0;
    return dot(in, out) > 0 ? cross(in, out) : 1;
}

class PartMaker {
public:
    PartMaker(const BodyTable& table, Slot slot) : state_(table.states[slot]), info_(table.infos[slot]), slot_(slot) {}

    std::vector<Part> make() {
        const Geometry& geometry = *info_.geometry;
        std::size_t convexPart = 0;
        for (const Region& region : geometry.regions) {
            region_ = &region;
            const RegionPieces pieces = geometry.piecesIn(region);
            for (const Outline::Disc& disc : pieces.discs) add({toPoint(disc.center)}, disc.radius);
            for (std::size_t i = 0; i < pieces.caps.size(); i += 2)
                add({toPoint(pieces.caps[i].center), toPoint(pieces.caps[i + 1].center)}, pieces.caps[i].radius);
            for (const Ring& ring : pieces.convexParts) {
                if (!std::ranges::binary_search(geometry.capsuleMiddles, convexPart++)) add(ring, 0);
            }
            for (const Outline::Line& line : pieces.lines) addLine(line);
        }
        float thickest = 0;
        for (const Part& part : parts_) thickest = std::max(thickest, part.thickness);
        for (Part& part : parts_) {
            part.sliver = part.thickness < thickest / 4;
            const float size = std::max(part.thickness, thickest / 4);
            part.slop = part.type == BodyType::Dynamic ? std::clamp(size / 20, usualSlop / 100, usualSlop) : usualSlop;
        }
        return std::move(parts_);
    }

private:
    Part& add(Ring core, float radius) {
        for (Point& point : core) point = point - toPoint(state_.inertia.localCenter);
        // Far from the origin, floats can put the two ends of a segment in one place.
        if (core.size() == 2 && length(core[1] - core[0]) == 0) core.pop_back();
        const bool solid = core.size() > 2;
        const Material material = region_->material.value_or(info_.material);
        return parts_.emplace_back(
            Part{.body = slot_,
                 .type = state_.type,
                 .collides = state_.collider.collides,
                 .sensor = region_->sensor.value_or(state_.collider.sensor),
                 .sides = state_.collider.oneWay ? Sides::Top : Sides::All,
                 .shape = Convex(core, radius),
                 .middle = toVec2(solid ? momentsOf(core).centroid : (core.front() + core.back()) * 0.5),
                 .thickness = solid ? static_cast<float>(innerRadius(core)) : radius,
                 .friction = material.friction,
                 .restitution = material.restitution,
                 .surfaceSpeed = state_.collider.surfaceSpeed,
                 .filter = region_->filter.value_or(state_.collider.filter)});
    }

    void addLine(const Outline::Line& line) {
        const std::size_t count = line.points.size();
        const auto point = [&](std::size_t i) { return line.points[i % count]; };
        for (std::size_t i = 0; i < (line.closed ? count : count - 1); ++i) {
            Part& part = add({toPoint(point(i)), toPoint(point(i + 1))}, 0);
            if (!line.oneSided || part.sides != Sides::All) continue;
            part.sides = Sides::Front;
            part.rounding = {line.closed || i > 0 ? bendAt(point(i + count - 1), point(i), point(i + 1)) : 1,
                             line.closed || i + 2 < count ? bendAt(point(i), point(i + 1), point(i + 2)) : 1};
        }
    }

    const BodyState& state_;
    const BodyInfo& info_;
    Slot slot_;
    const Region* region_ = nullptr;
    std::vector<Part> parts_;
};

}  // namespace

bool Part::faces(Vec2 normal) const {
    if (sides != Sides::Front) return sides == Sides::All || normal.y >= 0.5f;
    constexpr float play = 0.05f;
    const float slant = cross(shape.normal(0), normal);
    return dot(shape.normal(0), normal) > 0 && slant > -rounding.x - play && slant < rounding.y + play;
}

std::vector<Part> partsOf(const BodyTable& table, Slot slot) { return PartMaker(table, slot).make(); }

}  // namespace froth::detail::wide
