#pragma once

#include "rigid/wide/context.hpp"

namespace froth::detail::wide {

/// These give a ledger the impulses of the last step in which each was solved, where the paths start.
void recordContacts(const Context& context, ForceLedger& ledger, float factor);
/// Of the gears, only those that sleep.
void recordJoints(const Context& context, ForceLedger& ledger);

/// As `IRigidEngine::visitContacts`.
void visitContacts(const Context& context, BodyIndex body, FunctionRef<void(const ContactPoint&)> visit);

}  // namespace froth::detail::wide
