#pragma once

#include <pugixml.hpp>

#include <string_view>

namespace froth::detail {

/// Parses within the limits. It never follows a DOCTYPE, nor expands the entities of one.
pugi::xml_document parseXml(std::string_view text, unsigned options = pugi::parse_default);

/// The line, from 1, that holds a byte of the text.
std::size_t lineAt(std::string_view text, std::ptrdiff_t offset);

}  // namespace froth::detail
