#include "base/worker_group.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace froth::detail {
namespace {

constexpr std::chrono::microseconds longestSpin{200};

}  // namespace

/// Waking a thread takes longer than most waits here, so it spins for a moment before it sleeps.
void WorkerGroup::Counter::waitForChange(std::int32_t old) {
    const auto giveUp = std::chrono::steady_clock::now() + longestSpin;
    while (value == old && std::chrono::steady_clock::now() < giveUp) {
    }
    if (value != old) return;
    std::unique_lock lock(mutex);
    ++sleepers;
    changed.wait(lock, [&] { return value != old; });
    --sleepers;
}

void WorkerGroup::Counter::notify() {
    if (sleepers == 0) return;
    const std::scoped_lock lock(mutex);
    changed.notify_all();
}

WorkerGroup::WorkerGroup(std::size_t helpers) : helpersWanted_(helpers), shares_(helpers + 1) {}

WorkerGroup::~WorkerGroup() {
    stopping_ = true;
    ++jobsPosted_.value;
    jobsPosted_.notify();
    for (std::thread& helper : helpers_) helper.join();
}

void WorkerGroup::run(const Job& job) {
    const std::size_t runs = (job.count + job.grain - 1) / job.grain;
    const auto start = std::chrono::steady_clock::now();
    if (start < aloneUntil_) return job.call(job.context, 0, job.count);
    try {
        while (helpers_.size() < std::min(helpersWanted_, runs - 1))
            helpers_.emplace_back([this, home = helpers_.size() + 1] { help(home); });
    } catch (const std::system_error&) {
        helpersWanted_ = helpers_.size();  // the results are the same with fewer
    }
    job_ = job;
    unfinished_.value.store(static_cast<std::int32_t>(runs), std::memory_order_relaxed);
    for (std::size_t i = 0; i < shares_.size(); ++i) {
        shares_[i].unclaimed.store(
            static_cast<std::int32_t>(runs * (i + 1) / shares_.size() - runs * i / shares_.size()),
            std::memory_order_release);
    }
    ++jobsPosted_.value;
    jobsPosted_.notify();
    workOff(0);
    if (unfinished_.value == 0) return;
    const auto idle = std::chrono::steady_clock::now();
    for (std::int32_t left = unfinished_.value; left != 0; left = unfinished_.value) unfinished_.waitForChange(left);

    // So long a wait means that a helper lost its core. If that happens again soon, other programs need the cores.
    const auto end = std::chrono::steady_clock::now();
    if (end - idle < longestSpin + 2 * (idle - start)) return;
    const auto pause = std::min<std::chrono::nanoseconds>(10 * (end - idle), std::chrono::milliseconds(100));
    aloneUntil_ = idle < aloneUntil_ + pause ? end + pause : end;
}

void WorkerGroup::help(std::size_t home) {
    for (std::int32_t seen = jobsPosted_.value; !stopping_; seen = jobsPosted_.value) {
        workOff(home);
        jobsPosted_.waitForChange(seen);
    }
}

void WorkerGroup::workOff(std::size_t home) {
    std::int32_t finished = 0;
    for (std::size_t turn = 0; turn < shares_.size(); ++turn) {
        const std::size_t share = (home + turn) % shares_.size();
        std::atomic<std::int32_t>& unclaimed = shares_[share].unclaimed;
        // The job is read only after a claim, and cannot change until that claim is counted as finished.
        for (std::int32_t claim = 0; unclaimed > 0 && (claim = unclaimed--) > 0; ++finished) {
            const std::size_t runs = (job_.count + job_.grain - 1) / job_.grain;
            const std::size_t first =
                (runs * (share + 1) / shares_.size() - static_cast<std::size_t>(claim)) * job_.grain;
            job_.call(job_.context, first, std::min(job_.count, first + job_.grain));
        }
    }
    if (finished > 0 && (unfinished_.value -= finished) == 0) unfinished_.notify();
}

}  // namespace froth::detail
