#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// Makes a pair of each two parts whose fat boxes have come to overlap. Only those that moved are looked at.
void findPairs(Context& context);

}  // namespace froth::detail::wide
