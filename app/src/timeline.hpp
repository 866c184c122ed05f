#pragma once

#include <froth/app_def.hpp>
#include <froth/world.hpp>

#include <deque>

namespace froth::detail {

/// Snapshots of a world's last seconds. It keeps every step if the budget allows, and otherwise spaces them evenly.
class Timeline {
public:
    /// How a step was taken.
    struct Cause {
        Input input{};
        bool forcesRecorded = false;
    };
    struct Moment {
        std::uint64_t step = 0;
        float time = 0;
        std::size_t bytes = 0;
        Snapshot snapshot;
        Cause cause;  ///< of the step that led to it
    };

    explicit Timeline(const TimelineDef& def);

    /// Call it after each step. What was the future is forgotten.
    void record(const World& world, const Cause& cause);
    /// Keeps the present if it is newer than all that is kept, so that one can come back to it.
    void keepPresent(const World& world, const Cause& cause);
    /// Forgets this step and all later ones.
    void forgetFrom(std::uint64_t step);

    /// Oldest first.
    [[nodiscard]] const std::deque<Moment>& moments() const { return moments_; }
    /// The latest moment up to `step`, and the earliest from it on. Either may be null.
    [[nodiscard]] const Moment* atOrBefore(std::uint64_t step) const;
    [[nodiscard]] const Moment* atOrAfter(std::uint64_t step) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }
    /// Steps between moments.
    [[nodiscard]] std::uint64_t interval() const { return interval_; }
    [[nodiscard]] bool keepsEveryStep() const { return interval_ == 1 && !moments_.empty(); }

private:
    void keep(const World& world, const Cause& cause);

    double seconds_;
    std::size_t budget_;
    std::deque<Moment> moments_;
    std::size_t bytes_ = 0;
    std::uint64_t interval_ = 1;
    std::optional<std::uint64_t> lastTaken_;
};

}  // namespace froth::detail
