#include <froth/detail/utf8.hpp>

#include <array>
#include <bit>

namespace froth::detail {
namespace {

/// The lowest code that may take each number of bytes.
constexpr std::array<char32_t, 5> lowestOfLength{0, 0, 0x80, 0x800, 0x10000};

bool continues(char byte) { return (byte & 0xc0) == 0x80; }

char32_t takeLetter(std::string_view& text) {
    constexpr char32_t replacement = 0xfffd;
    const auto lead = static_cast<unsigned char>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    text.remove_prefix(1);
    if (length == 0) return lead;
    if (length == 1 || length > 4) return replacement;

    char32_t letter = lead & (0x7fu >> length);
    std::size_t taken = 1;
    const auto more = [&] { return !text.empty() && continues(text.front()); };
    for (; taken < length && more(); ++taken, text.remove_prefix(1))
        letter = letter << 6 | (static_cast<unsigned char>(text.front()) & 0x3fu);
    const bool surrogate = letter >= 0xd800 && letter <= 0xdfff;
    if (taken == length && letter >= lowestOfLength[length] && letter <= 0x10ffff && !surrogate) return letter;
    while (more()) text.remove_prefix(1);
    return replacement;
}

}  // namespace

std::u32string fromUtf8(std::string_view text) {
    std::u32string letters;
    while (!text.empty()) letters += takeLetter(text);
    return letters;
}

std::string toUtf8(char32_t letter) {
    if (letter < lowestOfLength[2]) return {static_cast<char>(letter)};
    const std::size_t length = letter < lowestOfLength[3] ? 2 : letter < lowestOfLength[4] ? 3 : 4;
    std::string bytes(length, '\0');
    for (std::size_t i = length - 1; i > 0; --i, letter >>= 6) bytes[i] = static_cast<char>(0x80 | (letter & 0x3f));
    bytes[0] = static_cast<char>(0xff00u >> length | letter);
    return bytes;
}

}  // namespace froth::detail
