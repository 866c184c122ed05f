#pragma once

#include <froth/world.hpp>

#include <ostream>

namespace cli {

void writeCsvHeader(std::ostream& out);
/// A row for each body that is not static.
void writeCsvRows(std::ostream& out, const froth::World& world);

}  // namespace cli
