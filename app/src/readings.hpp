#pragma once

#include <froth/step_profile.hpp>
#include <froth/world.hpp>

#include <deque>

namespace froth::detail {

/// What the plots show of one step.
struct Reading {
    /// A larger set of particles is estimated from this many.
    static constexpr std::size_t maxParticles = 2000;

    std::uint64_t step = 0;
    float kineticEnergy = 0;  ///< J
    float heightEnergy = 0;   ///< J, from each global `Gravity`, and 0 at the origin
    Vec2 momentum{};          ///< kg m/s
    StepProfile profile{};
    std::vector<std::pair<std::string, float>> watched{};  ///< the first few that generators and behaviors show
};

Reading readingOf(const World& world);

/// The readings of the last steps, oldest first.
class Readings {
public:
    static constexpr std::size_t capacity = 600;

    /// Readings from its step on give way to it.
    void add(const Reading& reading);
    void clear() { list_.clear(); }
    [[nodiscard]] const std::deque<Reading>& list() const { return list_; }

private:
    std::deque<Reading> list_;
};

}  // namespace froth::detail
