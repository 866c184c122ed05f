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
        const Slot body = other.bodies[1 - ofSlider];
        if (body != tile.body && (state.bodies[body].dynamic || tile.type == BodyType::Dynamic)) return;
        const Vec2 surface = normalFrom(state, otherIndex, 1 - ofSlider);
        // Two flat sides that agree share the load. A corner is never needed beside a flat side.
        if ((pair.feature != Feature::Corners || other.feature == Feature::Corners) && dot(surface, normal) > 0.95f)
            return;
        hidden = extentOf(state, tile, surface, origin) <
                 extentOf(state, state.parts[other.parts[1 - ofSlider]], surface, origin) + pair.slop / 2;
    });
    return hidden;
}

}  // namespace

bool isHiddenBySeam(const State& state, Index index) { return isHidden(state, index, 0) || isHidden(state, index, 1); }

}  // namespace froth::detail::wide
