#pragma once

#include <string>
#include <string_view>

namespace froth::detail {

/// Unpacks gzip or zlib data. It throws in a build without zlib.
std::string inflated(std::string_view packed);

}  // namespace froth::detail
