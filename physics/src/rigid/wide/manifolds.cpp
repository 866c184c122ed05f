#include "rigid/wide/manifolds.hpp"

namespace froth::detail::wide {

Manifold::Impulses carriedOver(const Manifold& old, std::size_t oldCount, const Manifold& next, std::size_t count) {
    if (oldCount == 0 || dot(old.surface.normal, next.surface.normal) < 0.7f) return {};
    if (oldCount == count) return old.accumulated;
    const Manifold& ofTwo = count == 2 ? next : old;
    const Vec2 single = (count == 2 ? old : next).arms[0].a;
    const std::size_t nearer =
        lengthSquared(ofTwo.arms[0].a - single) < lengthSquared(ofTwo.arms[1].a - single) ? 0 : 1;
    Manifold::Impulses accumulated{.friction = old.accumulated.friction};
    accumulated.normal[count == 2 ? nearer : 0] = old.accumulated.normal[count == 2 ? 0 : nearer];
    return accumulated;
}

TimeOfImpact impactOf(const Part& a, const Path& pathA, const Part& b, const Path& pathB, float slop, float margin) {
    const float thickness = a.type == BodyType::Dynamic ? std::min(a.thickness, b.thickness) : b.thickness;
    return timeOfImpact(a.shape, pathA, b.shape, pathB,
                        {.slop = slop, .margin = margin, .shortWay = std::sqrt(2 * thickness * slop), .grazes = true});
}

Manifold manifoldOf(const TimeOfImpact& impact, const Path& pathA, const Path& pathB, float slop) {
    const Proximity& proximity = impact.proximity;
    const Transform ofB = impact.a.toLocal(impact.b);
    const Vec2 normal = impact.a.turned(proximity.normal);
    Manifold manifold{.surface = {proximity.normal}, .offsets = {.share = impact.share}};
    for (std::size_t i = 0; i < proximity.count; ++i) {
        const Proximity::PointPair& point = proximity.points[i];
        manifold.arms[i] = {point.onA, ofB.toLocal(point.onB)};
        manifold.offsets.gaps[i] = 0;
        if (impact.meets && impact.share == 0) continue;

        const Vec2 armA = impact.a.turned(point.onA);
        const Vec2 armB = impact.a.turned(point.onB - ofB.center);
        const float byTravel = dot(pathB.travel - pathA.travel, normal);
        const float rate = byTravel + cross(armB, normal) * pathB.spin - cross(armA, normal) * pathA.spin;
        const float then = dot(point.onB - point.onA, proximity.normal);
        float atStart = std::max(then - rate * impact.share, std::min(then, slop));
        if (!impact.meets) atStart = std::max(atStart, std::min(then, 2 * slop) - rate);
        manifold.offsets.gaps[i] = atStart - (then - byTravel * impact.share);
        if (impact.share > 0) manifold.arms[i] = {pathA.start.unturned(armA), pathB.start.unturned(armB)};
    }
    if (impact.share > 0) manifold.surface.normal = pathA.start.unturned(normal);
    if (proximity.count == 1) manifold.arms[1] = manifold.arms[0];
    return manifold;
}

Pivot pivotOf(const TimeOfImpact& impact, float radiusA, float radiusB) {
    const Proximity& proximity = impact.proximity;
    const Transform ofB = impact.a.toLocal(impact.b);
    return {proximity.points[0].onA - proximity.normal * radiusA,
            ofB.toLocal(proximity.points[0].onB + proximity.normal * radiusB),
            proximity.feature == Feature::FaceOfB ? ofB.unturned(proximity.normal) : proximity.normal, radiusA,
            radiusB};
}

}  // namespace froth::detail::wide
