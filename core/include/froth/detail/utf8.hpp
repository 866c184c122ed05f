#pragma once

#include <string>
#include <string_view>

namespace froth::detail {

/// Each broken sequence becomes one U+FFFD, the replacement character.
std::u32string fromUtf8(std::string_view text);
std::string toUtf8(char32_t letter);

}  // namespace froth::detail
