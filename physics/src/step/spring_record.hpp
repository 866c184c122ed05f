#pragma once

#include "springs/spring_network.hpp"
#include "tables/force_ledger.hpp"

namespace froth::detail {

/// Enters the solved springs in the ledger.
void recordSprings(ForceLedger& ledger, const SpringSolver& solver, std::span<const SpringRequest> springs,
                   const BodyTable& bodies, float seconds);

}  // namespace froth::detail
