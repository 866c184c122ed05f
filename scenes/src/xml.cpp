#include "xml.hpp"

#include "budget.hpp"

#include <algorithm>

namespace froth::detail {

pugi::xml_document parseXml(std::string_view text, unsigned options) {
    Budget(limits::maxFileValues / 2, "tags and attributes")
        .spend(static_cast<std::size_t>(std::ranges::count(text, '<') + std::ranges::count(text, '"') / 2 +
                                        std::ranges::count(text, '\'') / 2));
    pugi::xml_document document;
    const pugi::xml_parse_result result = document.load_buffer(text.data(), text.size(), options);
    if (!result) fail("line ", lineAt(text, result.offset), ": this is not well-formed XML: ", result.description());
    return document;
}

std::size_t lineAt(std::string_view text, std::ptrdiff_t offset) {
    return 1 + static_cast<std::size_t>(std::ranges::count(text.substr(0, static_cast<std::size_t>(offset)), '\n'));
}

}  // namespace froth::detail
