#include "timeline.hpp"

#include <algorithm>

namespace froth::detail {

Timeline::Timeline(const TimelineDef& def)
    : seconds_(def.seconds), budget_(static_cast<std::size_t>(double{def.megabytes} * 1e6)) {}

void Timeline::record(const World& world, const StepInput& stepInput) {
    const std::uint64_t step = world.stepCount();
    forgetFrom(step);
    if (!lastTaken_ || step >= *lastTaken_ + interval_) keep(world, stepInput);
}

void Timeline::keepPresent(const World& world, const StepInput& stepInput) {
    if (checkpoints_.empty() || checkpoints_.back().step < world.stepCount()) keep(world, stepInput);
}

void Timeline::forgetFrom(std::uint64_t step) {
    for (; !checkpoints_.empty() && checkpoints_.back().step >= step; checkpoints_.pop_back())
        bytes_ -= checkpoints_.back().bytes;
    if (lastTaken_ >= step) lastTaken_ = checkpoints_.empty() ? std::nullopt : std::optional(checkpoints_.back().step);
}

void Timeline::keep(const World& world, const StepInput& stepInput) {
    if (seconds_ == 0 || budget_ == 0) return;
    constexpr double maxCheckpoints = 3600;  // bounds the cost of a very short step
    const std::uint64_t step = world.stepCount();
    lastTaken_ = step;
    const Snapshot snapshot = world.snapshot();
    const std::size_t size = snapshot.bytes();

    const double span = std::max(1.0, std::round(seconds_ / world.timeStep()));
    const double affordable = std::min(maxCheckpoints, static_cast<double>(budget_) / static_cast<double>(size));
    interval_ = static_cast<std::uint64_t>(std::ceil(span / affordable));
    if (size > budget_) return;

    checkpoints_.push_back({step, world.time(), size, snapshot, stepInput});
    bytes_ += size;
    for (; bytes_ > budget_ || static_cast<double>(step - checkpoints_.front().step) > span; checkpoints_.pop_front())
        bytes_ -= checkpoints_.front().bytes;
}

const Timeline::Checkpoint* Timeline::atOrBefore(std::uint64_t step) const {
    const auto later = std::ranges::upper_bound(checkpoints_, step, {}, &Checkpoint::step);
    return later == checkpoints_.begin() ? nullptr : &*std::prev(later);
}

const Timeline::Checkpoint* Timeline::atOrAfter(std::uint64_t step) const {
    const auto found = std::ranges::lower_bound(checkpoints_, step, {}, &Checkpoint::step);
    return found == checkpoints_.end() ? nullptr : &*found;
}

}  // namespace froth::detail
