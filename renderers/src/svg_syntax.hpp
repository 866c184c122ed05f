#pragma once

// Values as SVG writes them, whatever the locale.

#include <froth/painter.hpp>

#include <string>

namespace froth::detail::svg {

std::string number(float value);
/// Text for an element's content. What XML cannot hold becomes U+FFFD.
std::string escaped(std::string_view text);
/// Data for the `d` of a path.
std::string path(const Points& points, bool closed);
/// The attributes that paint a "fill" or a "stroke".
std::string paint(std::string_view part, Color color);
/// The attribute that embeds an image.
std::string source(const Image& image);

}  // namespace froth::detail::svg
