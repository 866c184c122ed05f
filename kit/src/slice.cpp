#include "pieces.hpp"

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

/// A thin strip along each stretch of the segment that goes into the solid and out again.
Loops kerfsOf(const Loops& solid, Vec2 from, Vec2 to) {
    const float width = kerfFor(solid);
    const Vec2 along = normalize(to - from);
    // From a point near the solid, so that a long stroke loses no precision.
    const float skipped = dot(boundsOf(solid).center() - from, along);
    const Vec2 origin = from + along * skipped;
    std::vector<float> crossings;
    for (const Loop& loop : solid) {
        for (Vec2 a = loop.back(); const Vec2 b : loop) {
            const float sideA = cross(along, a - origin);
            const float sideB = cross(along, b - origin);
            if ((sideA > 0) != (sideB > 0))
                crossings.push_back(dot(a + (b - a) * (sideA / (sideA - sideB)) - origin, along));
            a = b;
        }
    }
    std::ranges::sort(crossings);
    Loops kerfs;
    const Vec2 side = perp(along) * (width / 2);
    for (std::size_t i = 0; i + 1 < crossings.size(); i += 2) {
        if (crossings[i] < -skipped - width || crossings[i + 1] > length(to - from) - skipped + width) continue;
        // It must clear an edge that it meets at a low angle, but not nick the next stretch.
        const float before =
            i == 0 ? 1e4f * width : std::min(1e4f * width, (crossings[i] - crossings[i - 1]) / 2 + width);
        const float after = i + 2 >= crossings.size()
                                ? 1e4f * width
                                : std::min(1e4f * width, (crossings[i + 2] - crossings[i + 1]) / 2 + width);
        const Vec2 start = origin + along * (crossings[i] - before);
        const Vec2 end = origin + along * (crossings[i + 1] + after);
        kerfs.push_back({start - side, end - side, end + side, start + side});
    }
    return kerfs;
}

}  // namespace

std::vector<Body> slice(World& world, const Body& body, Vec2 from, Vec2 to, LoosePieces loose) {
    requireSegment(from, to);
    requireNamed("slice's loose", loose, LoosePieces::Fall);
    const std::vector<Polygon> before = combine(loopsToCut(world, body, "slice"), Operation::Union, {});
    const Pose pose = body.pose();
    if (pose.toLocal(from) == pose.toLocal(to)) return {};
    Loops solid;
    for (const Polygon& region : before) std::ranges::move(loopsOf(region), std::back_inserter(solid));
    const Loops kerfs = kerfsOf(solid, pose.toLocal(from), pose.toLocal(to));
    if (kerfs.empty()) return {};
    std::vector<Polygon> regions;
    for (const Polygon& region : combine(solid, Operation::Difference, kerfs))
        std::ranges::move(mended(region), std::back_inserter(regions));
    if (regions.size() <= before.size()) return {};
    return divide(world, body,
                  {std::move(regions), [loose](std::size_t i) { return loose == LoosePieces::Fall && i > 0; }});
}

}  // namespace froth
