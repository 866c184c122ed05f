#pragma once

namespace froth::detail::wide {

/// Each step is solved in this many parts (Macklin and others, "Small Steps in Physics Simulation", 2019).
inline constexpr int substepCount = 4;

/// A constraint as a damped spring whose stiffness goes with the mass that it moves (Catto, "Soft Constraints", 2011).
struct Softness {
    /// `turn` is the spring's angular frequency times the substep.
    static constexpr Softness of(float turn, float dampingRatio) {
        return {turn / (2 * dampingRatio + turn), 1 / (turn * (2 * dampingRatio + turn))};
    }

    float recovery = 0;  ///< the share of an error that it undoes in a substep
    float give = 0;      ///< its compliance, as a share of that of the bodies
};

inline constexpr Softness betweenBodies = Softness::of(0.9f, 10);
inline constexpr Softness againstScenery = Softness::of(1.8f, 10);
inline constexpr Softness ofJoints = Softness::of(1.8f, 2);

inline constexpr float fastestPushOut = 3;    ///< m/s, out of an overlap
inline constexpr float longestPullIn = 0.1f;  ///< m or rad in a substep, of a joint that is apart

/// Which of the two passes of a substep.
enum class Pass : bool {
    Push,   ///< before the bodies move: it also works errors off
    Relax,  ///< after: it takes away the speed that this gave them
};

}  // namespace froth::detail::wide
