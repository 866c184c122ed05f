#pragma once

#include <span>
#include <string_view>

namespace froth::detail {

/// For `Parameters::addChoice`: `nameOf` each key.
std::span<const std::string_view> keyNames();

}  // namespace froth::detail
