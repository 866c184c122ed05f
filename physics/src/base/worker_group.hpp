#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace froth::detail {

/// A loop over [0, count), to be done in runs of `grain`.
struct Job {
    void (*call)(const void* context, std::size_t first, std::size_t last) = nullptr;
    const void* context = nullptr;
    std::size_t count = 0;
    std::size_t grain = 1;
};

/// Shares out a loop. The caller works too, and waits only for work that was begun, so a helper that the system
/// leaves unscheduled costs nothing. Each thread starts on its own share of the loop, which is then in its cache the
/// next time, and goes on to what is left of the others'. Threads start on first need, and are left out for a while
/// if they keep the caller waiting.
class WorkerGroup {
public:
    explicit WorkerGroup(std::size_t helpers);
    WorkerGroup(const WorkerGroup&) = delete;
    WorkerGroup& operator=(const WorkerGroup&) = delete;
    ~WorkerGroup();

    /// One thread at a time may call it.
    void run(const Job& job);

private:
    struct alignas(64) Share {
        std::atomic<std::int32_t> unclaimed{0};
    };

    /// One that threads wait on. Without a futex, as on Windows, `std::atomic::wait` of GCC 12.2 can miss its wake-up.
    struct alignas(64) Counter {
        void waitForChange(std::int32_t old);
        void notify();

        std::atomic<std::int32_t> value{0};
        std::atomic<std::int32_t> sleepers{0};
        std::mutex mutex;
        std::condition_variable changed;
    };

    void help(std::size_t home);
    void workOff(std::size_t home);

    std::size_t helpersWanted_;
    std::vector<Share> shares_;
    std::vector<std::thread> helpers_;
    Job job_;
    std::chrono::steady_clock::time_point aloneUntil_{};
    Counter unfinished_;
    Counter jobsPosted_;
    std::atomic<bool> stopping_{false};
};

}  // namespace froth::detail
