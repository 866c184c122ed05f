#pragma once

#include <string>
#include <string_view>

namespace froth::detail {

std::string toBase64(std::string_view bytes);
/// Passes over white space and padding, and throws at any other stray character.
std::string fromBase64(std::string_view text);

}  // namespace froth::detail
