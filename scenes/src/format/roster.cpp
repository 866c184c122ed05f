#include "format/roster.hpp"

#include "text.hpp"

namespace froth::detail {

void Roster::add(std::string_view name) {
    const auto [entry, isNew] = places_.try_emplace(std::string(name), names_.size());
    if (!isNew || name.empty()) entry->second.reset();
    names_.emplace_back(name);
}

std::size_t Roster::find(const Json& reference) const {
    if (reference.is<std::string>()) return find(reference.text(), reference);
    if (!reference.isNumber()) reference.expected(join("the name of a ", kind_, ", or its place in the list from 0"));
    if (names_.empty()) reference.refuse(join("there is no ", kind_, " to refer to"));
    return static_cast<std::size_t>(reference.whole(0, static_cast<std::int64_t>(names_.size()) - 1));
}

std::size_t Roster::find(const std::string& name, const Json& place) const {
    const auto found = places_.find(name);
    if (found == places_.end() || name.empty()) {
        std::vector<std::string> named = names_;
        std::erase(named, "");
        place.refuse(join("there is no ", kind_, " ", inQuotes(name), "; ", suggestion(name, named)));
    }
    if (!found->second)
        place.refuse(
            join("more than one ", kind_, " is called ", inQuotes(name), ": give its place in the list, from 0"));
    return *found->second;
}

Json Roster::referenceTo(std::size_t index) const {
    return places_.at(names_[index]) ? jsonText(names_[index]) : Json{std::uint64_t{index}};
}

}  // namespace froth::detail
