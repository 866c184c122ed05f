#pragma once

#include "geometry/path.hpp"

#include <utility>

namespace froth::detail::wide {

/// Loads are worked out once a step. A stack needs its weight a little in each substep. But a force that depends on
/// position would then act late, and a spring would gain energy, so that must be given all at once at the start.
/// This tells the two apart: the steady part of a load is all of it if it has not changed, and else its recent mean.
class SteadyLoad {
public:
    /// Takes the velocity that the load adds in a step, and returns the steady part of that.
    SpatialVector follow(const SpatialVector& gain, bool free, float seconds) {
        const bool same = gain.linear == last_.linear && gain.angular == last_.angular;
        if (same || free || !std::exchange(known_, true)) {
            if (!same || !settled_) last_ = rough_ = mean_ = gain;
            known_ = settled_ = true;
            return gain;
        }
        // Smoothed twice, so that what is left of the delay takes energy away.
        constexpr float memory = 3;  // s
        easeToward(rough_, gain, seconds / memory);
        easeToward(mean_, rough_, seconds / memory);
        last_ = gain;
        settled_ = false;
        return mean_;
    }

private:
    static void easeToward(SpatialVector& value, const SpatialVector& goal, float share) {
        value = {value.linear + (goal.linear - value.linear) * share,
                 value.angular + (goal.angular - value.angular) * share};
    }

    bool known_ = false;
    bool settled_ = false;  ///< all three are the same
    SpatialVector last_{};
    SpatialVector rough_{};
    SpatialVector mean_{};
};

}  // namespace froth::detail::wide
