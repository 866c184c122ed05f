#include "format/key_identifiers.hpp"

#include <froth/detail/key_names.hpp>
#include <froth/input.hpp>

#include <algorithm>
#include <vector>

namespace froth::detail {

std::span<const std::string_view> keyIdentifiers() {
    static const std::vector<std::string_view> identifiers = [] {
        std::vector<std::string_view> all(keyNames().begin(), keyNames().end());
        const auto rename = [&](Key first, std::initializer_list<std::string_view> names) {
            std::ranges::copy(names, all.begin() + static_cast<int>(first));
        };
        rename(Key::Num0, {"Num0", "Num1", "Num2", "Num3", "Num4", "Num5", "Num6", "Num7", "Num8", "Num9"});
        rename(Key::Escape, {"Escape"});
        rename(Key::PageUp, {"PageUp", "PageDown", "Comma", "Period", "Minus", "Equal", "LeftBracket", "RightBracket",
                             "Shift", "Control", "Alt", "MouseLeft", "MouseRight", "MouseMiddle"});
        return all;
    }();
    return identifiers;
}

}  // namespace froth::detail
