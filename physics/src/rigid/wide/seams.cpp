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

std::size_t foremostCorner(const Convex& shape, Vec2 direction) {
    std::size_t corner = 0;
    for (std::size_t i = 1; i < shape.count; ++i) {
        if (dot(shape.corner(i), direction) > dot(shape.corner(corner), direction)) corner = i;
    }
    return corner;
}

/// Visits the shapes of the tiles next to the pair's own that its slider is near, in the frame of its own.
template <class Visit>
void forEachNeighbor(const State& state, Index index, std::size_t side, const Visit& visit) {
    const Pair& pair = state.pairs[index];
    const Part& tile = state.parts[pair.parts[side]];
    state.forEachPairOfPart(pair.parts[1 - side], [&](Index otherIndex, std::size_t ofSlider) {
        const Pair& other = state.pairs[otherIndex];
        const Part& neighbor = state.parts[other.parts[1 - ofSlider]];
        if (otherIndex == index || other.sensor || other.filtered || !moveAsOne(state, tile, neighbor.body) ||
            neighbor.shape.radius != tile.shape.radius ||
            !state.boxes[other.parts[1 - ofSlider]].fat.overlaps(state.boxes[pair.parts[side]].fat))
            return;
        visit(neighbor.shape.placed(state.paths[tile.body].start.toLocal(state.paths[neighbor.body].start)));
    });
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

/// How far a part is in front of a line, less the depth to which it may be pressed in.
float clearanceOf(const Convex& slider, Vec2 point, Vec2 normal, float radius) {
    return dot(point, -normal) - slider.extent(-normal) - radius + slider.radius / 2;
}

/// Whether the neighbor has a face that rises from `corner` toward `along`, and the slider is in front of it.
bool risesFrom(const Convex& neighbor, Vec2 corner, Vec2 along, Vec2 normal, const Convex& slider, float slop) {
    for (std::size_t face = 0; face < neighbor.count && neighbor.count > 1; ++face) {
        const Vec2 own = neighbor.normal(face);
        const Vec2 end = neighbor.corner(cross(along, normal) > 0 ? neighbor.after(face) : face);
        if (dot(own, normal) > 0 && dot(own, along) < 0 && length(end - corner) < slop &&
            clearanceOf(slider, corner, own, neighbor.radius) > -4 * slop)
            return true;
    }
    return false;
}

/// A corner at the bottom of a hollow cannot be touched, though the straight path of a fast body runs into it.
std::optional<Bridge> bridgeOverHollow(const State& state, Index index, std::size_t side) {
    const Pair& pair = state.pairs[index];
    const Part& tile = state.parts[pair.parts[side]];
    const Convex& shape = tile.shape;
    if (!state.bodies[tile.body].tiled || shape.count < 2) return std::nullopt;
    if (pair.feature == (side == 0 ? Feature::FaceOfA : Feature::FaceOfB)) return std::nullopt;
    const Transform& frame = state.paths[tile.body].start;
    const Vec2 normal = frame.unturned(normalFrom(state, index, side));
    const std::size_t corner = foremostCorner(shape, normal);
    const Transform ofSlider = frame.toLocal(state.paths[pair.bodies[1 - side]].start);
    const Part& sliding = state.parts[pair.parts[1 - side]];
    const Convex slider = sliding.shape.placed(ofSlider);
    const std::size_t before = (corner + shape.count - 1) % shape.count;
    for (const bool starts : {true, false}) {
        const Vec2 outward = shape.normal(starts ? corner : before);
        const Vec2 along = starts ? -perp(outward) : perp(outward);
        if (dot(outward, normal) > 0.99999f) return std::nullopt;
        if (clearanceOf(slider, shape.corner(corner), outward, shape.radius) < -4 * pair.slop) continue;
        bool hollow = false;
        forEachNeighbor(state, index, side, [&](const Convex& neighbor) {
            hollow = hollow || risesFrom(neighbor, shape.corner(corner), along, outward, slider, pair.slop);
        });
        if (!hollow) continue;
        const float run = std::max(slider.extent(along) - dot(shape.corner(corner), along), 0.0f) + sliding.thickness;
        const std::array ends{toPoint(shape.corner(starts ? shape.after(corner) : before)),
                              toPoint(shape.corner(corner) + along * run)};
        return Bridge{side, Convex(ends, shape.radius)};
    }
    return std::nullopt;
}

std::optional<Bridge> bridgeOf(const State& state, Index index, std::size_t side) {
    const Pair& pair = state.pairs[index];
    const Part& tile = state.parts[pair.parts[side]];
    const Convex& shape = tile.shape;
    if (!state.bodies[tile.body].tiled || shape.count < 2) return std::nullopt;
    const Transform& frame = state.paths[tile.body].start;
    const Vec2 normal = frame.unturned(normalFrom(state, index, side));
    const std::size_t corner = foremostCorner(shape, normal);
    const std::size_t before = (corner + shape.count - 1) % shape.count;
    const bool starts = dot(shape.normal(corner), normal) > dot(shape.normal(before), normal);
    const Vec2 outward = shape.normal(starts ? corner : before);
    const Vec2 along = starts ? -perp(outward) : perp(outward);
    float run = 0;
    forEachNeighbor(state, index, side, [&](const Convex& neighbor) {
        run = std::max(run, runOf(neighbor, shape.corner(corner), along, outward, pair.slop));
    });
    if (run < pair.slop) return std::nullopt;
    const std::array ends{toPoint(shape.corner(starts ? shape.after(corner) : before)),
                          toPoint(shape.corner(corner) + along * run)};
    return Bridge{side, Convex(ends, shape.radius)};
}

}  // namespace

std::optional<Bridge> bridgeOverSeam(const State& state, Index index) {
    std::optional<Bridge> bridge;
    for (std::size_t side = 0; side < 2 && !bridge; ++side) {
        if (state.pairs[index].feature == Feature::Corners) bridge = bridgeOf(state, index, side);
        if (!bridge) bridge = bridgeOverHollow(state, index, side);
    }
    return bridge;
}

bool isHiddenBySeam(const State& state, Index index) { return isHidden(state, index, 0) || isHidden(state, index, 1); }

}  // namespace froth::detail::wide
