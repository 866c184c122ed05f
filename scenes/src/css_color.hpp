#pragma once

#include <froth/color.hpp>

#include <optional>
#include <string_view>

namespace froth::detail {

/// From "#rgb", "#rrggbb", either with alpha, "rgb(...)", "hsl(...)" or one of the names of CSS.
std::optional<Color> parseColor(std::string_view text);

}  // namespace froth::detail
