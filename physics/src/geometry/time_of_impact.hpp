#pragma once

#include "geometry/proximity.hpp"

namespace froth::detail {

/// A bound on how one shape moves against another in a step.
struct RelativeMotion {
    static constexpr float slowSpin = 0.05f;  ///< rad in a step

    Vec2 travel{};   ///< m
    float sway = 0;  ///< m in any direction, from turning

    RelativeMotion(const Path& a, float swingA, const Path& b, float swingB) : travel(b.travel - a.travel) {
        // Seen from a slowly turning drum, what rides in it stands still.
        if (swingA > 0 && std::fabs(a.spin) < slowSpin) {
            travel -= perp(b.start.center - a.start.center) * a.spin;
            sway =
                std::fabs(b.spin - a.spin) * swingB + std::fabs(a.spin) * (std::fabs(travel.x) + std::fabs(travel.y));
        } else {
            sway = std::fabs(a.spin) * swingA + std::fabs(b.spin) * swingB;
        }
    }

    [[nodiscard]] float size() const { return length(travel) + sway; }
};

struct TimeOfImpactDef {
    float target = 0;     ///< the separation at which they meet
    float slop = 0;       ///< to within which
    float margin = 0;     ///< a miss by less than this still gets points
    float shortWay = 0;   ///< over which shapes count as flat, so that the search can end
    bool grazes = false;  ///< whether sharp corners may graze
};

/// Where two moving shapes first meet or, if they do not, the last place that had to be looked at.
struct TimeOfImpact {
    Proximity proximity{};
    Transform a{};
    Transform b{};
    float share = 0;  ///< of the step
    bool meets = false;
    float firstSeparation = 0;
};

/// By conservative advancement, as in `advancement.hpp`, but with a bound on what turning can add to the closing speed.
TimeOfImpact timeOfImpact(const Convex& a, const Path& pathA, const Convex& b, const Path& pathB,
                          const TimeOfImpactDef& def);

}  // namespace froth::detail
