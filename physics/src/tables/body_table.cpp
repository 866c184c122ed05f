#include "tables/body_table.hpp"

#include <froth/detail/checks.hpp>

namespace froth::detail {

std::string BodyTable::describe(Slot slot) const {
    const std::string& name = infos[slot].name;
    return name.empty() ? join("body #", slots.idAt(slot).serial) : join("body '", name, "'");
}

}  // namespace froth::detail
