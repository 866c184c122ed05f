#include "geometry/time_of_impact.hpp"

#include <algorithm>

namespace froth::detail {
namespace {

constexpr int maxAdvances = 24;

/// However the two turn, each stays within a circle. That bounds what turning can take off their separation.
float greatestSway(const Convex& a, const Path& pathA, const Convex& b, const Path& pathB, const Transform& ofB,
                   const Proximity& proximity) {
    const float byA = a.swing + a.radius - a.extent(proximity.normal);
    const float byB = b.swing + b.radius - b.extent(ofB.unturned(-proximity.normal));
    return std::min(byA, std::fabs(pathA.spin) * a.swing) + std::min(byB, std::fabs(pathB.spin) * b.swing);
}

}  // namespace

TimeOfImpact timeOfImpact(const Convex& a, const Path& pathA, const Convex& b, const Path& pathB,
                          const TimeOfImpactDef& def) {
    const RelativeMotion relativeMotion(pathA, a.swing, pathB, b.swing);
    const float way = relativeMotion.size();
    TimeOfImpact found{.a = pathA.start, .b = pathB.start};
    for (int advances = 0;; ++advances) {
        const float left = 1 - found.share;
        const Vec2 travel = found.a.unturned(relativeMotion.travel);
        const Transform ofB = found.a.toLocal(found.b);
        found.proximity = proximityOf(a, b, ofB,
                                      {def.target + def.slop + def.margin + way * left, def.grazes ? def.slop : 0,
                                       travel * left, relativeMotion.sway * left});
        Proximity& proximity = found.proximity;
        if (advances == 0) found.firstSeparation = proximity.separation;
        if (proximity.count == 0) return found;
        const float gap = proximity.separation - def.target;
        found.meets = gap < def.slop;
        if (found.meets) return found;

        const float closing = relativeMotion.sway - dot(travel, proximity.normal);
        float least = gap - std::max(0.0f, closing) * left;
        found.meets = least <= 0 && way * left < def.shortWay;
        if (found.meets) return found;
        if (least <= 0 && relativeMotion.sway > def.slop) {
            const float straight = dot(found.a.unturned(pathA.travel - pathB.travel), proximity.normal);
            least = gap - std::max(0.0f, straight) * left - greatestSway(a, pathA, b, pathB, ofB, proximity);
        }
        if (least > def.margin) proximity.count = 0;
        if (least > 0 || advances == maxAdvances) return found;

        found.share += (gap - def.slop / 2) / closing;
        found.a = pathA.at(found.share);
        found.b = pathB.at(found.share);
    }
}

}  // namespace froth::detail
