#include "base/thread_pool.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

namespace froth::detail {
namespace {

/// The system is slow to answer, and a fork asks each time.
std::size_t coreCount() {
    static const std::size_t count = std::max(1U, std::thread::hardware_concurrency());
    return count;
}

}  // namespace

struct ThreadPool::Groups {
    struct Entry {
        explicit Entry(std::size_t helpers) : workers(helpers) {}

        WorkerGroup workers;
        std::atomic<bool> busy{false};
    };

    explicit Groups(std::size_t threads) {
        while (entries.size() < std::max<std::size_t>(coreCount() / threads, 1)) entries.emplace_back(threads - 1);
    }

    std::deque<Entry> entries;
};

ThreadPool::ThreadPool(int threads) {
#ifdef __EMSCRIPTEN__
    threads = 1;  // a page can start none, and the results are the same
#endif
    const std::size_t count = threads > 0 ? static_cast<std::size_t>(threads) : coreCount();
    if (count == 1) return;
    struct Registry {
        std::mutex mutex;
        std::map<std::size_t, std::weak_ptr<Groups>> byCount;
    };
    static auto* const registry = new Registry;  // never destroyed: a static object's destructor may make a world
    const std::scoped_lock lock(registry->mutex);
    groups_ = registry->byCount[count].lock();
    if (!groups_) registry->byCount[count] = groups_ = std::make_shared<Groups>(count);
}

void ThreadPool::run(const Job& job) {
    for (Groups::Entry& entry : groups_->entries) {
        if (entry.busy.exchange(true, std::memory_order_acquire)) continue;
        entry.workers.run(job);
        return entry.busy.store(false, std::memory_order_release);
    }
    job.call(job.context, 0, job.count);
}

}  // namespace froth::detail
