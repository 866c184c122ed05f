#pragma once

#include <chrono>
#include <cstddef>
#include <ctime>
#include <string>

namespace froth::detail::lua {

/// Stops a script that takes too much. Once it has, every check throws until the next round, so that no `pcall` helps.
class Meter {
public:
    /// A round is a step, a drawing, or a script's first run.
    void beginRound();
    /// Around each call from outside. Only the time within them counts.
    void enter(std::size_t instructions);
    void leave() { leftAt_ = Clock::now(); }

    void spendInstructions(std::size_t count);
    void spendParticles(std::size_t count);
    /// `count` is the whole of this call's so far.
    void noteThings(std::size_t count);
    void checkTime();

    [[noreturn]] void stop(std::string why);
    [[nodiscard]] bool stopped() const { return !why_.empty(); }

    /// The file and line of the stop, for the errors that it raises later on its way out.
    std::string stoppedAt;

private:
    using Clock = std::chrono::steady_clock;

    std::string why_;
    std::size_t allowedInstructions_ = 0;
    std::size_t instructions_ = 0;
    std::size_t particles_ = 0;
    std::size_t earlierThings_ = 0;
    std::size_t things_ = 0;
    double seconds_ = 0;
    Clock::time_point chargedUpTo_{};
    Clock::time_point leftAt_{};
    std::clock_t processorTime_ = 0;
};

}  // namespace froth::detail::lua
