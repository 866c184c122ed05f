#include "text.hpp"

#include <froth/detail/checks.hpp>
#include <froth/detail/utf8.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

namespace froth::detail {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == b[j] ? 0 : 1)});
            diagonal = std::exchange(row[j + 1], best);
        }
    }
    return row.back();
}

/// True if it was a minus.
bool takeSign(std::string_view& text) {
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    return negative;
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

/// An `e` that no digit follows is left, since it may begin a unit.
std::int64_t takeExponent(std::string_view& text) {
    if (!text.starts_with('e') && !text.starts_with('E')) return 0;
    std::string_view rest = text.substr(1);
    const bool negative = takeSign(rest);
    const std::string_view digits = takeDigits(rest);
    if (digits.empty()) return 0;
    text = rest;
    constexpr std::int64_t beyondAnyNumber = 1'000'000'000'000;
    std::int64_t exponent = 0;
    for (const char digit : digits) exponent = std::min(10 * exponent + (digit - '0'), beyondAnyNumber);
    return negative ? -exponent : exponent;
}

constexpr std::size_t longestShown = 60;

}  // namespace

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(whiteSpace)));
    return text.substr(0, text.find_last_not_of(whiteSpace) + 1);
}

std::string lowercase(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return lower;
}

std::string_view takeUntil(std::string_view& text, std::string_view separators) {
    const std::string_view taken = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(std::min(text.size(), taken.size() + 1));
    return taken;
}

std::optional<double> takeNumber(std::string_view& text) {
    std::string_view rest = text;
    const bool negative = takeSign(rest);
    std::string digits(takeDigits(rest));
    std::int64_t exponent = 0;
    if (rest.starts_with('.')) {
        rest.remove_prefix(1);
        const std::string_view fraction = takeDigits(rest);
        digits += fraction;
        exponent -= std::ssize(fraction);
    }
    if (digits.empty()) return std::nullopt;
    exponent += takeExponent(rest);

    // libc++ has no from_chars for a double. strtod would look for the locale's decimal point, so it is given none.
    const double number = std::strtod((digits + 'e' + std::to_string(exponent)).c_str(), nullptr);
    const bool underflowed = number == 0 && digits.find_first_not_of('0') != std::string::npos;
    if (underflowed || !std::isfinite(number)) return std::nullopt;
    text = rest;
    return negative ? -number : number;
}

std::optional<std::uint32_t> hexNumber(std::string_view digits) {
    std::uint32_t number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    if (problem != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return number;
}

void refuseWideText(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) fail("it is UTF-16: save it as UTF-8");
    if (text.find('\0') != std::string_view::npos) fail("it has a zero byte, so it is not UTF-8 text");
}

bool isUtf8(std::string_view text) {
    std::string again;
    for (const char32_t letter : fromUtf8(text)) again += toUtf8(letter);
    return again == text;
}

std::string inQuotes(std::string_view text) {
    std::size_t kept = std::min(text.size(), longestShown);
    while (kept > 0 && kept < text.size() && (text[kept] & 0xc0) == 0x80) --kept;  // not within a letter
    return "'" + std::string(text.substr(0, kept)) + (kept < text.size() ? "...'" : "'");
}

std::string suggestion(std::string_view word, std::span<const std::string> names) {
    const std::string wanted = lowercase(word.substr(0, longestShown));
    const std::string* closest = nullptr;
    std::size_t least = wanted.size() / 4 + 2;
    for (const std::string& name : names) {
        const std::size_t distance = editDistance(wanted, lowercase(name.substr(0, longestShown)));
        if (distance < least) closest = &name;
        least = std::min(least, distance);
    }
    if (closest != nullptr) return "did you mean " + inQuotes(*closest) + "?";
    if (names.empty()) return "there are none";
    constexpr std::size_t mostListed = 50;
    std::string list;
    for (const std::string& name : names.first(std::min(names.size(), mostListed)))
        list += (list.empty() ? "there are: " : ", ") + name.substr(0, longestShown);
    return names.size() > mostListed ? list + "..." : list;
}

}  // namespace froth::detail
