#pragma once

#include <string>

namespace froth::detail {

/// The exception that is being handled, in words.
std::string currentExceptionText();

}  // namespace froth::detail
