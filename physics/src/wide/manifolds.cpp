#include "wide/manifolds.hpp"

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

void followPivot(State& state, Index index) {
    const Pair& pair = state.pairs[index];
    const Pivot& pivot = state.pivots[index];
    const Path& pathA = state.paths[pair.bodies[0]];
    const Path& pathB = state.paths[pair.bodies[1]];
    const float spinA = pair.swings[0] > 0 ? pathA.spin : 0;
    const float spinB = pair.swings[1] > 0 ? pathB.spin : 0;
    // A blow is struck where the bodies are now.
    const float lead = pair.touching && std::max(std::fabs(spinA), std::fabs(spinB)) < 0.3f ? 0.5f : 0;
    const auto turnedOn = [](const Frame& frame, float by) {
        return Frame{{}, frame.turned({1 - by * by / 2, by - by * by * by / 6})};
    };
    const Frame a = turnedOn(pathA.start, spinA * lead);
    const Frame b = turnedOn(pathB.start, spinB * lead);
    const Vec2 coreA = a.turned(pivot.coreA);
    const Vec2 coreB = b.turned(pivot.coreB);
    const Vec2 between =
        (pathB.start.center - pathA.start.center) + (coreB - coreA) + (pathB.travel - pathA.travel) * lead;
    Vec2 normal = (pair.feature == Feature::FaceOfB ? b : a).turned(pivot.normal);
    if (pair.feature == Feature::Corners && dot(between, normal) > 1e-6f) normal = normalize(between);
    const Vec2 slide = between - normal * dot(between, normal);
    const Vec2 armA = coreA + normal * pivot.radiusA + (pair.feature == Feature::FaceOfA ? slide : Vec2{});
    const Vec2 armB = coreB - normal * pivot.radiusB - (pair.feature == Feature::FaceOfB ? slide : Vec2{});

    Manifold& manifold = state.manifolds[index];
    manifold.surface.normal = pathA.start.unturned(normal);
    manifold.arms[0] = manifold.arms[1] = {pathA.start.unturned(armA), pathB.start.unturned(armB)};
    manifold.offsets.gaps[0] = lead * (cross(armA, normal) * spinA - cross(armB, normal) * spinB);
}

}  // namespace froth::detail::wide
