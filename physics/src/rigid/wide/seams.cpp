#include "rigid/wide/seams.hpp"

namespace froth::detail::wide {
namespace {

/// From the part on that side to the other.
Vec2 normalFrom(const State& state, Index index, std::size_t side) {
    const Vec2 normal = state.paths[state.pairs[index].bodies[0]].start.turned(state.manifolds[index].surface.normal);
    return side == 0 ? normal : -normal;
}

float extentOf(const State& state, const Part& part, Vec2 direction, Vec2 origin) {
    const Transform& frame = state.paths[part.body].start;
    return dot(frame.center - origin, direction) + part.shape.extent(frame.unturned(direction));
}

bool moveAsOne(const State& state, const Part& tile, BodyIndex other) {
    return other == tile.body || !(state.bodies[other].dynamic || tile.type == BodyType::Dynamic);
}

bool isHidden(const State& state, Index index, std::size_t side) {
    const Pair& pair = state.pairs[index];
    if (!state.bodies[pair.bodies[side]].tiled) return false;
    const Part& tile = state.parts[pair.parts[side]];
    const Vec2 origin = state.paths[tile.body].start.center;
    const Vec2 normal = normalFrom(state, index, side);
    bool hidden = false;
    state.forEachPairOfPart(pair.parts[1 - side], [&](Index otherIndex, std::size_t ofSlider) {
        const Pair& other = state.pairs[otherIndex];
        if (hidden || otherIndex == index || other.count == 0 || !other.meets) return;
        const BodyIndex body = other.bodies[1 - ofSlider];
        if (!moveAsOne(state, tile, body)) return;
        const Vec2 surface = normalFrom(state, otherIndex, 1 - ofSlider);
        // Two flat sides that agree share the load. A corner is never needed beside a flat side.
        if ((pair.feature != Feature::Corners || other.feature == Feature::Corners) && dot(surface, normal) > 0.95f)
            return;
        hidden = extentOf(state, tile, surface, origin) <
                 extentOf(state, state.parts[other.parts[1 - ofSlider]], surface, origin) + pair.slop / 2;
    });
    return hidden;
}

/// How far the neighbor has a face that goes on from `corner` along `along`, with this outward normal.
float runOf(const Convex& neighbor, Vec2 corner, Vec2 along, Vec2 normal, float slop) {
    for (std::size_t face = 0; face < neighbor.count && neighbor.count > 1; ++face) {
        const Vec2 start = neighbor.corner(face) - corner;
        const Vec2 end = neighbor.corner(neighbor.after(face)) - corner;
        if (dot(neighbor.normal(face), normal) < 0.99999f) continue;
        const auto [near, far] = std::minmax({dot(start, along), dot(end, along)});
        const Vec2 nearer = near == dot(start, along) ? start : end;
        if (near < slop && std::fabs(dot(nearer, normal)) < slop / 2) return far;
    }
    return 0;
}

std::optional<Bridge> bridgeOf(const State& state, Index index, std::size_t side) {
    const Pair& pair = state.pairs[index];
    const Part& tile = state.parts[pair.parts[side]];
    const Convex& shape = tile.shape;
    if (!state.bodies[tile.body].tiled || shape.count < 2) return std::nullopt;
    const Transform& frame = state.paths[tile.body].start;
    const Vec2 normal = frame.unturned(normalFrom(state, index, side));
    std::size_t corner = 0;
    for (std::size_t i = 1; i < shape.count; ++i) {
        if (dot(shape.corner(i), normal) > dot(shape.corner(corner), normal)) corner = i;
    }
    const std::size_t before = (corner + shape.count - 1) % shape.count;
    const bool starts = dot(shape.normal(corner), normal) > dot(shape.normal(before), normal);
    const Vec2 outward = shape.normal(starts ? corner : before);
    const Vec2 along = starts ? -perp(outward) : perp(outward);
    float run = 0;
    state.forEachPairOfPart(pair.parts[1 - side], [&](Index otherIndex, std::size_t ofSlider) {
        const Pair& other = state.pairs[otherIndex];
        const Part& neighbor = state.parts[other.parts[1 - ofSlider]];
        if (otherIndex == index || other.sensor || other.filtered || !moveAsOne(state, tile, neighbor.body) ||
            neighbor.shape.radius != shape.radius)
            return;
        const Convex placed = neighbor.shape.placed(frame.toLocal(state.paths[neighbor.body].start));
        run = std::max(run, runOf(placed, shape.corner(corner), along, outward, pair.slop));
    });
    if (run < pair.slop) return std::nullopt;
    const std::array ends{toPoint(shape.corner(starts ? shape.after(corner) : before)),
                          toPoint(shape.corner(corner) + along * run)};
    return Bridge{side, Convex(ends, shape.radius)};
}

}  // namespace

std::optional<Bridge> bridgeOverSeam(const State& state, Index index) {
    if (state.pairs[index].feature != Feature::Corners) return std::nullopt;
    const std::optional<Bridge> first = bridgeOf(state, index, 0);
    return first ? first : bridgeOf(state, index, 1);
}

bool isHiddenBySeam(const State& state, Index index) { return isHidden(state, index, 0) || isHidden(state, index, 1); }

}  // namespace froth::detail::wide
