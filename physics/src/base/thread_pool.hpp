#pragma once

#include "base/worker_group.hpp"

#include <memory>

namespace froth::detail {

/// A world's claim on threads. All worlds and forks that ask for the same number use the same threads, which end with
/// the last of them. Worlds that step at once get threads of their own while there are cores for that, and otherwise
/// the later ones work alone. No world ever waits for another.
class ThreadPool {
public:
    /// 0 is a thread for each core.
    explicit ThreadPool(int threads);

    /// Calls `work(first, last)` on runs of at least `grain` that together cover [0, count). It must not throw.
    template <class Work>
    void forRanges(std::size_t count, std::size_t grain, const Work& work) {
        if (!groups_ || count < 2 * grain) return work(std::size_t{0}, count);
        run({[](const void* context, std::size_t first, std::size_t last) {
                 (*static_cast<const Work*>(context))(first, last);
             },
             &work, count, grain});
    }

private:
    struct Groups;

    void run(const Job& job);

    std::shared_ptr<Groups> groups_;  ///< null for one thread
};

}  // namespace froth::detail
