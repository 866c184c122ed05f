#include "bench.hpp"
#include "support/heap.hpp"

#include <algorithm>
#include <chrono>

namespace bench {
namespace {

double millisecondsPerCall(const std::function<void()>& work, int calls) {
    const auto start = std::chrono::steady_clock::now();
    for (int call = 0; call < calls; ++call) work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count() / calls;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

}  // namespace

Times race(const std::function<void()>& froth, const std::function<void()>& baseline, Rounds rounds) {
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int round = 0; round < rounds.count; ++round) {
        ours.push_back(millisecondsPerCall(froth, rounds.calls));
        theirs.push_back(millisecondsPerCall(baseline, rounds.calls));
    }
    return {median(ours), median(theirs)};
}

Result speedup(Times times, double goal, Figure accuracy) {
    return {times, {"times as fast", times.baseline / times.froth, Figure::Bound::AtLeast, goal}, std::move(accuracy)};
}

Result slowdown(Times times, double goal, Figure accuracy) {
    return {times, {"times as long", times.froth / times.baseline, Figure::Bound::AtMost, goal}, std::move(accuracy)};
}

Result tenTimes(const std::function<Trial(int scale)>& make, Rounds rounds, double goal) {
    const auto weighed = [&](int scale) {
        const std::size_t before = heap::bytesInUse();
        Trial trial = make(scale);
        heap::takePeak();
        trial.work();
        return std::pair(std::move(trial), static_cast<double>(heap::takePeak() - before));
    };
    const auto [small, smallBytes] = weighed(1);
    const auto [large, largeBytes] = weighed(10);
    const Times times = race(large.work, small.work, rounds);
    Result result = slowdown(times, goal, large.accuracy());
    result.memory = {"times the memory", largeBytes / smallBytes, Figure::Bound::AtMost, 11};
    return result;
}

}  // namespace bench
