#pragma once

#include <froth/image.hpp>
#include "budget.hpp"

namespace froth::detail {

bool isTiff(std::string_view bytes);
/// It throws in a build without libtiff.
Image decodeTiff(std::string_view bytes, const std::string& path, Budget& pixels);

}  // namespace froth::detail
