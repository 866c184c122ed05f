#pragma once

#include "json/json.hpp"

#include <optional>
#include <unordered_map>

namespace froth::detail {

/// How a file refers to one of a list of things: by its name, if it is the only one of that name, or by its place.
class Roster {
public:
    explicit Roster(std::string_view kind) : kind_(kind) {}

    void add(std::string_view name);

    [[nodiscard]] std::size_t find(const Json& reference) const;
    [[nodiscard]] std::size_t find(const std::string& name, const Json& place) const;
    [[nodiscard]] Json referenceTo(std::size_t index) const;

private:
    std::string_view kind_;
    std::vector<std::string> names_;
    std::unordered_map<std::string, std::optional<std::size_t>> places_;  ///< none for a name that repeats
};

}  // namespace froth::detail
