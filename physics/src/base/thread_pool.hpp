#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <thread>
#include <vector>

namespace froth::detail {

/// Shares out a loop. The caller works too, and waits only for work that was begun, so a helper that the system
/// leaves unscheduled costs nothing. Each thread starts on its own share of the loop, which is then in its cache the
/// next time, and goes on to what is left of the others'. Threads start on first need, and are left out for a while
/// if they keep the caller waiting.
class ThreadPool {
public:
    /// 0 is a thread for each core.
    explicit ThreadPool(int threads);
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls `work(first, last)` on runs of at least `grain` that together cover [0, count). It must not throw.
    template <class Work>
    void forRanges(std::size_t count, std::size_t grain, const Work& work) {
        if (helpersWanted_ == 0 || count < 2 * grain) return work(std::size_t{0}, count);
        run({[](const void* context, std::size_t first, std::size_t last) {
                 (*static_cast<const Work*>(context))(first, last);
             },
             &work, count, grain});
    }

private:
    struct Job {
        void (*call)(const void* context, std::size_t first, std::size_t last) = nullptr;
        const void* context = nullptr;
        std::size_t count = 0;
        std::size_t grain = 1;
    };

    struct alignas(64) Share {
        std::atomic<std::int32_t> unclaimed{0};
    };

    void run(const Job& job);
    void help(std::size_t home);
    void workOff(std::size_t home);

    std::size_t helpersWanted_;
    std::vector<Share> shares_;
    std::vector<std::thread> helpers_;
    Job job_;
    std::chrono::steady_clock::time_point aloneUntil_{};
    alignas(64) std::atomic<std::int32_t> unfinished_{0};
    alignas(64) std::atomic<std::int32_t> jobsPosted_{0};
    std::atomic<bool> stopping_{false};
};

}  // namespace froth::detail
