#pragma once

#include <span>
#include <string_view>

namespace froth::detail {

/// The keys as C++ spells them, such as "MouseLeft". Files are written with `nameOf`, and read with either.
std::span<const std::string_view> keyIdentifiers();

}  // namespace froth::detail
