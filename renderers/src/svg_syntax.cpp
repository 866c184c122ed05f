#include "svg_syntax.hpp"

#include <froth/detail/checks.hpp>

#include <utf8.h>

#include <array>
#include <charconv>
#include <cstdio>

namespace froth::detail::svg {

std::string number(float value) {
    std::array<char, 64> digits{};
    const double rounded = std::round(static_cast<double>(value) * 1000) / 1000 + 0.0;  // the sum turns -0 into 0
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), rounded).ptr};
}

std::string escaped(std::string_view text) {
    std::string result;
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
        if (letter == '<' || letter == '>' || letter == '&') {
            result += letter == '<' ? "&lt;" : letter == '>' ? "&gt;" : "&amp;";
        } else {
            utf8::append(letter < ' ' || letter == 0xfffe || letter == 0xffff ? U'\ufffd' : letter, result);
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

std::string source(const Image& image) {
    constexpr std::string_view base64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const std::string png = image.toPng();
    std::string text = " xlink:href='data:image/png;base64,";
    for (std::size_t first = 0; first < png.size(); first += 3) {
        const std::size_t count = std::min<std::size_t>(3, png.size() - first);
        unsigned bits = 0;
        for (std::size_t i = 0; i < 3; ++i)
            bits = bits << 8 | (i < count ? static_cast<std::uint8_t>(png[first + i]) : 0U);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? base64[bits >> (18 - 6 * i) & 63] : '=';
    }
    return text + "'";
}

}  // namespace froth::detail::svg
