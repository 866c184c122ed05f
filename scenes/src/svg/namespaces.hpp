#pragma once

#include <pugixml.hpp>

namespace froth::detail::svg {

/// Renames by what the prefixes stand for: SVG's elements get none, all others have one, and links are "xlink:href".
void normalizeNamespaces(pugi::xml_node root);

}  // namespace froth::detail::svg
