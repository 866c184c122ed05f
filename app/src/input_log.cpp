#include "input_log.hpp"

namespace froth::detail {

void InputLog::record(std::uint64_t step, const Input& input) {
    constexpr std::size_t mostEntries = 20'000;  // about 25 MB, and more than a replay has time for
    forgetFrom(step + 1);
    Input carried = entries_.empty() ? Input{} : entries_.rbegin()->second.input;
    carried.clearChanges();
    if (entries_.contains(step) || (carried != input && entries_.size() < mostEntries)) entries_[step].input = input;
}

void InputLog::recordButton(std::uint64_t step, const Input& input, std::string name) {
    forgetFrom(step + 1);
    entries_.try_emplace(step, Entry{input}).first->second.buttons.push_back(std::move(name));
}

const InputLog::Entry* InputLog::at(std::uint64_t step) const {
    const auto found = entries_.find(step);
    return found == entries_.end() ? nullptr : &found->second;
}

}  // namespace froth::detail
