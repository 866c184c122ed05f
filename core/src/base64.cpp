#include <froth/detail/base64.hpp>
#include <froth/detail/checks.hpp>

namespace froth::detail {
namespace {

constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string toBase64(std::string_view bytes) {
    std::string text;
    unsigned bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<std::uint8_t>(byte);
        for (count += 8; count >= 6; count -= 6) text += digits[bits >> (count - 6) & 63];
    }
    if (count > 0) text += digits[bits << (6 - count) & 63];
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string fromBase64(std::string_view text) {
    std::string bytes;
    std::size_t bits = 0;
    int count = 0;
    for (const char letter : text) {
        const std::size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) {
            if (std::string_view("= \t\r\n").find(letter) == std::string_view::npos) fail("it is not base64");
            continue;
        }
        bits = bits << 6 | digit;
        if ((count += 6) >= 8) bytes += static_cast<char>(bits >> (count -= 8));
    }
    return bytes;
}

}  // namespace froth::detail
