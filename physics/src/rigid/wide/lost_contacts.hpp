#pragma once

#include "rigid/wide/context.hpp"

// To change a body is to take it out and put it back. If its contacts then began from no impulse, what stands on it
// would sink a little.

namespace froth::detail::wide {

/// Call it before the body's pairs are destroyed.
void keepContacts(Context& context, BodyIndex body);
/// Gives the kept impulses to the new manifolds of the same pieces.
void restoreContacts(Context& context);

}  // namespace froth::detail::wide
