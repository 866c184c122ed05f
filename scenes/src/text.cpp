#include "text.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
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
    const std::string_view digits = text.substr(text.starts_with('+') && !text.starts_with("+-") ? 1 : 0);
    double number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (problem != std::errc{} || !std::isfinite(number)) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

std::optional<std::uint32_t> hexNumber(std::string_view digits) {
    std::uint32_t number = 0;
    const auto [end, problem] = std::from_chars(digits.data(), digits.data() + digits.size(), number, 16);
    if (problem != std::errc{} || end != digits.data() + digits.size()) return std::nullopt;
    return number;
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
