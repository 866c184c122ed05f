#include <froth/detail/checks.hpp>
#include <froth/limits.hpp>
#include <froth/path.hpp>

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

const Bounds& checked(const Bounds& bounds, float speed) {
    require("RandomPath's bounds.min", bounds.min, {-limits::maxPosition, limits::maxPosition, "m"});
    require("RandomPath's bounds.max", bounds.max, {-limits::maxPosition, limits::maxPosition, "m"});
    // Far from the origin, smaller bounds would hold too few floats to wander among.
    const float least = std::max(limits::minSize, 1e-4f * length(bounds.center()));
    if (bounds.empty() || length(bounds.size()) < least)
        fail("RandomPath's bounds run from ", bounds.min, " to ", bounds.max, ", but must be at least ", least,
             " m across");
    require("RandomPath's speed", speed, {0, 100 * length(bounds.size()), "m/s"});
    return bounds;
}

}  // namespace

RandomPath::RandomPath(const Bounds& bounds, float speed, std::uint64_t seed)
    : bounds_(checked(bounds, speed)),
      speed_(speed),
      random_(seed),
      controls_{bounds.center(), bounds.center(), bounds.center()},
      curve_(nextCurve()) {}

// Each curve runs from the middle of one leg to the middle of the next, so it leaves the way that the last one arrived,
// and lies within its control points.
Path RandomPath::nextCurve() {
    const Vec2 last = controls_[2];
    const Vec2 heading = normalize(last - controls_[1]);
    Vec2 best = last;
    float bestMerit = -1;
    // The best of a few keeps clear of short legs and hairpin turns.
    for (int tries = 0; tries < 8; ++tries) {
        const Vec2 next{random_.uniform(bounds_.min.x, bounds_.max.x), random_.uniform(bounds_.min.y, bounds_.max.y)};
        const float merit = length(next - last) * (1 + std::min(dot(normalize(next - last), heading), 0.0f));
        if (merit > bestMerit) best = next;
        bestMerit = std::max(merit, bestMerit);
    }
    controls_ = {controls_[1], last, best};
    return Path::quadratic({(controls_[0] + last) / 2, last, (last + best) / 2});
}

void RandomPath::advance(float seconds) {
    require("the time to advance a RandomPath by", seconds, {0, 60, "s"});
    for (distance_ += static_cast<double>(speed_) * seconds; distance_ > curve_.length(); curve_ = nextCurve())
        distance_ -= curve_.length();
}

}  // namespace froth
