#include "rigid/wide/manifolds.hpp"

namespace froth::detail::wide {

Manifold::Impulses carriedOver(const Manifold& old, std::size_t oldCount, const Manifold& next, std::size_t count) {
    if (oldCount == 0 || dot(old.surface.normal, next.surface.normal) < 0.7f) return {};
    if (oldCount == count) return old.held;
    const Manifold& ofTwo = count == 2 ? next : old;
    const Vec2 single = (count == 2 ? old : next).arms[0].a;
    const std::size_t nearer =
        lengthSquared(ofTwo.arms[0].a - single) < lengthSquared(ofTwo.arms[1].a - single) ? 0 : 1;
    Manifold::Impulses held{.friction = old.held.friction};
    held.normal[count == 2 ? nearer : 0] = old.held.normal[count == 2 ? 0 : nearer];
    return held;
}

Manifold manifoldOf(const Approach& approach, const Path& pathA, const Path& pathB, float slop) {
    const Proximity& proximity = approach.proximity;
    const Frame ofB = approach.a.seeing(approach.b);
    const Vec2 normal = approach.a.turned(proximity.normal);
    Manifold manifold{.surface = {proximity.normal}, .offsets = {.share = approach.share}};
    for (std::size_t i = 0; i < proximity.count; ++i) {
        const Proximity::Spot& spot = proximity.spots[i];
        manifold.arms[i] = {spot.onA, ofB.inward(spot.onB)};
        manifold.offsets.gaps[i] = 0;
        if (approach.meets && approach.share == 0) continue;

        const Vec2 armA = approach.a.turned(spot.onA);
        const Vec2 armB = approach.a.turned(spot.onB - ofB.center);
        const float byTravel = dot(pathB.travel - pathA.travel, normal);
        const float rate = byTravel + cross(armB, normal) * pathB.spin - cross(armA, normal) * pathA.spin;
        const float then = dot(spot.onB - spot.onA, proximity.normal);
        float atStart = std::max(then - rate * approach.share, std::min(then, slop));
        if (!approach.meets) atStart = std::max(atStart, std::min(then, 2 * slop) - rate);
        manifold.offsets.gaps[i] = atStart - (then - byTravel * approach.share);
        if (approach.share > 0) manifold.arms[i] = {pathA.start.unturned(armA), pathB.start.unturned(armB)};
    }
    if (approach.share > 0) manifold.surface.normal = pathA.start.unturned(normal);
    if (proximity.count == 1) manifold.arms[1] = manifold.arms[0];
    return manifold;
}

Pivot pivotOf(const Approach& approach, float radiusA, float radiusB) {
    const Proximity& proximity = approach.proximity;
    const Frame ofB = approach.a.seeing(approach.b);
    return {proximity.spots[0].onA - proximity.normal * radiusA,
            ofB.inward(proximity.spots[0].onB + proximity.normal * radiusB),
            proximity.feature == Feature::FaceOfB ? ofB.unturned(proximity.normal) : proximity.normal, radiusA,
            radiusB};
}

}  // namespace froth::detail::wide
