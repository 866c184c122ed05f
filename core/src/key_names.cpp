#include <froth/detail/key_names.hpp>

#include <froth/input.hpp>

#include <vector>

namespace froth::detail {

std::span<const std::string_view> keyNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all;
        for (int key = 0; key <= static_cast<int>(Key::MouseMiddle); ++key)
            all.push_back(nameOf(static_cast<Key>(key)));
        return all;
    }();
    static const std::vector<std::string_view> views(names.begin(), names.end());
    return views;
}

}  // namespace froth::detail
