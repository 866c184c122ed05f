#include "timeline.hpp"

#include <algorithm>

namespace froth::detail {

Timeline::Timeline(const TimelineDef& def)
    : seconds_(def.seconds), budget_(static_cast<std::size_t>(double{def.megabytes} * 1e6)) {}

void Timeline::record(const World& world, const Cause& cause) {
    const std::uint64_t step = world.stepCount();
    forgetFrom(step);
    if (!lastTaken_ || step >= *lastTaken_ + interval_) keep(world, cause);
}

void Timeline::keepPresent(const World& world, const Cause& cause) {
    if (moments_.empty() || moments_.back().step < world.stepCount()) keep(world, cause);
}

void Timeline::forgetFrom(std::uint64_t step) {
    for (; !moments_.empty() && moments_.back().step >= step; moments_.pop_back()) bytes_ -= moments_.back().bytes;
    if (lastTaken_ >= step) lastTaken_ = moments_.empty() ? std::nullopt : std::optional(moments_.back().step);
}

void Timeline::keep(const World& world, const Cause& cause) {
    if (seconds_ == 0 || budget_ == 0) return;
    constexpr double mostMoments = 3600;  // bounds the cost of a very short step
    const std::uint64_t step = world.stepCount();
    lastTaken_ = step;
    const Snapshot snapshot = world.snapshot();
    const std::size_t size = snapshot.bytes();

    const double span = std::max(1.0, std::round(seconds_ / world.timeStep()));
    const double affordable = std::min(mostMoments, static_cast<double>(budget_) / static_cast<double>(size));
    interval_ = static_cast<std::uint64_t>(std::ceil(span / affordable));
    if (size > budget_) return;

    moments_.push_back({step, world.time(), size, snapshot, cause});
    bytes_ += size;
    for (; bytes_ > budget_ || static_cast<double>(step - moments_.front().step) > span; moments_.pop_front())
        bytes_ -= moments_.front().bytes;
}

const Timeline::Moment* Timeline::atOrBefore(std::uint64_t step) const {
    const auto later = std::ranges::upper_bound(moments_, step, {}, &Moment::step);
    return later == moments_.begin() ? nullptr : &*std::prev(later);
}

const Timeline::Moment* Timeline::atOrAfter(std::uint64_t step) const {
    const auto found = std::ranges::lower_bound(moments_, step, {}, &Moment::step);
    return found == moments_.end() ? nullptr : &*found;
}

}  // namespace froth::detail
