#pragma once

#include <froth/app_def.hpp>
#include <froth/world.hpp>

#include <deque>

namespace froth::detail {

/// Snapshots of a world's last seconds. It keeps every step if the budget allows, and otherwise spaces them evenly.
class Timeline {
public:
    /// How a step was taken.
    struct StepInput {
        Input input{};
        bool forcesRecorded = false;
    };
    struct Checkpoint {
        std::uint64_t step = 0;
        float time = 0;
        std::size_t bytes = 0;
        Snapshot snapshot;
        StepInput stepInput;  ///< of the step that led to it
    };

    explicit Timeline(const TimelineDef& def);

    /// Call it after each step. What was the future is forgotten.
    void record(const World& world, const StepInput& stepInput);
    /// Keeps the present if it is newer than all that is kept, so that one can come back to it.
    void keepPresent(const World& world, const StepInput& stepInput);
    /// Forgets this step and all later ones.
    void forgetFrom(std::uint64_t step);

    /// Oldest first.
    [[nodiscard]] const std::deque<Checkpoint>& checkpoints() const { return checkpoints_; }
    /// The latest checkpoint up to `step`, and the earliest from it on. Either may be null.
    [[nodiscard]] const Checkpoint* atOrBefore(std::uint64_t step) const;
    [[nodiscard]] const Checkpoint* atOrAfter(std::uint64_t step) const;
    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t budget() const { return budget_; }
    /// Steps between checkpoints.
    [[nodiscard]] std::uint64_t interval() const { return interval_; }
    [[nodiscard]] bool keepsEveryStep() const { return interval_ == 1 && !checkpoints_.empty(); }

private:
    void keep(const World& world, const StepInput& stepInput);

    double seconds_;
    std::size_t budget_;
    std::deque<Checkpoint> checkpoints_;
    std::size_t bytes_ = 0;
    std::uint64_t interval_ = 1;
    std::optional<std::uint64_t> lastTaken_;
};

}  // namespace froth::detail
