#pragma once

#include "geometry/convex.hpp"

namespace froth::detail {

/// What a normal stands on.
enum class Feature : std::uint8_t { FaceOfA, FaceOfB, Corners };

/// How two convex shapes lie against each other, in the frame of the first.
struct Proximity {
    struct PointPair {
        Vec2 onA{};
        Vec2 onB{};
    };

    float separation = 0;  ///< along the normal; below 0 if they overlap
    Vec2 normal{};         ///< from a to b
    std::uint8_t count = 0;
    Feature feature = Feature::FaceOfA;
    std::array<PointPair, 2> points{};  ///< in order along `perp(normal)`
};

/// What to look for.
struct ProximityDef {
    float range = forever;  ///< shapes that are farther apart get no points
    float slop = 0;         ///< a distance that does not matter
    Vec2 travel{};          ///< of b in the rest of the step
    float sway = 0;         ///< how much nearer their turning may bring them
};

/// By separating axes and clipping. Two sharp corners that will only graze each other get no points, which lets a box
/// slide over a seam.
Proximity proximityOf(const Convex& a, const Convex& b, const Transform& ofB, const ProximityDef& def);

}  // namespace froth::detail
