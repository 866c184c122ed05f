#pragma once

#include <froth/pose.hpp>

#include <optional>

namespace froth::detail {

/// A velocity or an acceleration, with the angular part scaled to the body's rim so that the two compare.
struct Twist {
    Vec2 linear{};
    float rim = 0;

    friend Twist operator-(const Twist& a, const Twist& b) { return {a.linear - b.linear, a.rim - b.rim}; }
    [[nodiscard]] float size() const { return length(linear) + std::fabs(rim); }
};

/// Tells a body that trembles on the spot from one that gets somewhere, by comparing its way with its headway.
struct Tremor {
    Pose start{};        ///< of its center of mass, when this watch began
    float seconds = 0;   ///< since then
    float distance = 0;  ///< that it has covered since then
    bool found = false;  ///< by the last watch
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
    Tremor tremor{};

    void restart() {
        seconds = 0;
        tremor = {};
    }

    /// Whatever restarts the count of seconds cancels that too.
    [[nodiscard]] bool isAboutToSleep() const { return sleepPending && seconds > 0; }
};

}  // namespace froth::detail
