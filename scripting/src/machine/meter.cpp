#include "machine/meter.hpp"

#include <froth/detail/checks.hpp>
#include <froth/script.hpp>

namespace froth::detail::lua {

void Meter::beginRound() {
    *this = {};
    processorTime_ = std::clock();
}

void Meter::enter(std::size_t instructions) {
    if (stopped()) throw Error(why_);
    allowedInstructions_ = instructions;
    instructions_ = 0;
    earlierThings_ += std::exchange(things_, 0);
    chargedUpTo_ += Clock::now() - leftAt_;
}

void Meter::spendInstructions(std::size_t count) {
    if ((instructions_ += count) > allowedInstructions_ && !stopped())
        stop(join("it passed the limit of ", allowedInstructions_, " instructions in one call: is a loop endless?"));
    checkTime();
}

void Meter::spendParticles(std::size_t count) {
    if ((particles_ += count) > limits::maxScriptParticles)
        stop(join("it passed the limit of ", limits::maxScriptParticles, " particles made in one step"));
}

void Meter::noteThings(std::size_t count) {
    if (earlierThings_ + (things_ = count) > limits::maxScriptThings)
        stop(join("it passed the limit of ", limits::maxScriptThings, " things made in one step: is a loop endless?"));
}

void Meter::checkTime() {
    if (stopped()) throw Error(why_);
    // The processor's clock is slow to read, but is not fooled by a busy or a sleeping machine.
    constexpr auto interval = std::chrono::milliseconds(10);
    const Clock::time_point now = Clock::now();
    if (now - chargedUpTo_ < interval) return;
    const std::clock_t before = std::exchange(processorTime_, std::clock());
    seconds_ += std::min(std::chrono::duration<double>(now - std::exchange(chargedUpTo_, now)).count(),
                         static_cast<double>(processorTime_ - before) / CLOCKS_PER_SEC);
    if (seconds_ > limits::maxScriptSeconds)
        stop(join("it passed the limit of ", limits::maxScriptSeconds, " s in one step: is a loop endless?"));
}

void Meter::stop(std::string why) {
    why_ = "the script was stopped, since " + std::move(why);
    throw Error(why_);
}

}  // namespace froth::detail::lua
