#pragma once

#include "panel.hpp"
#include "things.hpp"

namespace froth::detail {

/// The generators of the selected bodies and sets or, with none selected, of the world, with ways to add and remove
/// them.
void layOutForceList(PanelContext& context, const editor::Things& selection);

}  // namespace froth::detail
