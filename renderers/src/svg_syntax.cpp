#include "svg_syntax.hpp"

#include <froth/detail/base64.hpp>
#include <froth/detail/checks.hpp>
#include <froth/detail/digits.hpp>
#include <froth/detail/utf8.hpp>

#include <array>
#include <cstdio>

namespace froth::detail::svg {

std::string number(float value) {
    return shortest(std::round(static_cast<double>(value) * 1000) / 1000 + 0.0);  // the sum turns -0 into 0
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char32_t letter : fromUtf8(text)) {
        if (letter == '<' || letter == '>' || letter == '&') {
            result += letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : "&amp;";
        } else {
            result += toUtf8(letter < ' ' || letter == 0xfffe || letter == 0xffff ? U'\ufffd' : letter);
        }
    }
    return result;
}

std::string path(const Points& points, bool closed) {
    std::string data;
    for (const Vec2 point : points) data += join(data.empty() ? "M" : " ", number(point.x), ",", number(point.y));
    return closed ? data + "Z" : data;
}

std::string paint(std::string_view part, Color color) {
    const Pixel opaque = toPixel(color.withAlpha(1));
    std::array<char, 8> hex{};
    std::snprintf(hex.data(), hex.size(), "#%02x%02x%02x", opaque.r, opaque.g, opaque.b);
    const std::string solid = join(" ", part, "='", hex.data(), "'");
    return color.a < 1 ? join(solid, " ", part, "-opacity='", number(color.a), "'") : solid;
}

std::string source(const Image& image) { return " xlink:href='data:image/png;base64," + toBase64(image.toPng()) + "'"; }

}  // namespace froth::detail::svg
