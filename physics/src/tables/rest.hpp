#pragma once

#include <froth/vec2.hpp>

#include <optional>

namespace froth::detail {

/// A velocity or an acceleration, with the angular part scaled to the body's rim so that the two compare.
struct Twist {
    Vec2 linear{};
    float rim = 0;

    friend Twist operator-(const Twist& a, const Twist& b) { return {a.linear - b.linear, a.rim - b.rim}; }
    [[nodiscard]] float size() const { return length(linear) + std::fabs(rim); }
};

/// What the sleep rule remembers of a body.
struct Rest {
    float seconds = 0;                       ///< for which it has been slow
    float topSpeed = 0;                      ///< in that time
    bool driven = false;                     ///< whether it seems to be going somewhere, slow as it is
    Twist velocity{};                        ///< after its last step awake; zero after its first asleep
    Twist gain{};                            ///< of velocity in that step
    Twist push{};                            ///< the acceleration from its load
    std::optional<Twist> pushWhenStopped{};  ///< from when it last fell asleep, if that differed as drag would
    bool sleepPending = false;               ///< it is to sleep after its next step, held up or not

    /// Whatever restarts the count of seconds cancels that too.
    [[nodiscard]] bool isAboutToSleep() const { return sleepPending && seconds > 0; }
};

}  // namespace froth::detail
