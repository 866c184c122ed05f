#pragma once

#include <froth/input.hpp>

#include <map>
#include <string>
#include <vector>

namespace froth::detail {

/// What the player has done since a world began, so that a changed script can be played up to the present.
class InputLog {
public:
    /// What happened before one step.
    struct Entry {
        Input input{};
        std::vector<std::string> buttons{};  ///< the script's, that were pressed
    };

    /// Call it before each step. What was the future is forgotten.
    void record(std::uint64_t step, const Input& input);
    void recordButton(std::uint64_t step, const Input& input, std::string name);
    /// Null if the input just carried over from the step before.
    [[nodiscard]] const Entry* at(std::uint64_t step) const;
    void forgetFrom(std::uint64_t step) { entries_.erase(entries_.lower_bound(step), entries_.end()); }

private:
    std::map<std::uint64_t, Entry> entries_;
};

}  // namespace froth::detail
