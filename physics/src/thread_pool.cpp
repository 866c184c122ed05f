#include "thread_pool.hpp"

#include <algorithm>
#include <chrono>
#include <system_error>

namespace froth::detail {
namespace {

/// Waking a thread takes longer than most waits here, so it spins for a moment before it sleeps.
void waitForChange(const std::atomic<std::int32_t>& value, std::int32_t old) {
    const auto giveUp = std::chrono::steady_clock::now() + std::chrono::microseconds(100);
    while (value.load() == old && std::chrono::steady_clock::now() < giveUp) {
    }
    value.wait(old);
}

}  // namespace

ThreadPool::ThreadPool(int threads)
    : helpersWanted_(std::max(1U, threads > 0 ? static_cast<unsigned>(threads) : std::thread::hardware_concurrency()) -
                     1) {}

ThreadPool::~ThreadPool() {
    stopping_ = true;
    ++jobsPosted_;
    jobsPosted_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void ThreadPool::run(const Job& job) {
    const std::size_t runs = (job.count + job.grain - 1) / job.grain;
    try {
        while (helpers_.size() < std::min(helpersWanted_, runs - 1)) helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
        helpersWanted_ = helpers_.size();  // the results are the same with fewer
    }
    job_ = job;
    unfinished_ = static_cast<std::int32_t>(runs);
    unclaimed_ = static_cast<std::int32_t>(runs);
    ++jobsPosted_;
    jobsPosted_.notify_all();
    workOff();
    for (std::int32_t left = unfinished_; left != 0; left = unfinished_) waitForChange(unfinished_, left);
}

void ThreadPool::help() {
    for (std::int32_t seen = jobsPosted_; !stopping_; seen = jobsPosted_) {
        workOff();
        waitForChange(jobsPosted_, seen);
    }
}

void ThreadPool::workOff() {
    // The job is read only after a claim, and cannot change until that claim is finished.
    for (std::int32_t claim = unclaimed_--; claim > 0; claim = unclaimed_--) {
        const std::size_t first =
            ((job_.count + job_.grain - 1) / job_.grain - static_cast<std::size_t>(claim)) * job_.grain;
        job_.call(job_.context, first, std::min(job_.count, first + job_.grain));
        if (--unfinished_ == 0) unfinished_.notify_all();
    }
}

}  // namespace froth::detail
