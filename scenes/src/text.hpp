#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace froth::detail {

inline constexpr std::string_view whiteSpace = " \t\r\n\f";

std::string_view trimmed(std::string_view text);
/// Of ASCII letters only, whatever the locale.
std::string lowercase(std::string_view text);
/// Takes what comes before the first of the separators off the text, and the separator too.
std::string_view takeUntil(std::string_view& text, std::string_view separators);
/// Takes a finite decimal number off the front of the text, if one is there.
std::optional<double> takeNumber(std::string_view& text);
/// The value of text that is all hex digits, at most eight.
std::optional<std::uint32_t> hexNumber(std::string_view digits);

/// Throws if it is UTF-16, or has a zero byte.
void refuseWideText(std::string_view text);
bool isUtf8(std::string_view text);

/// A user's text in quotes for a message, cut short if it is long.
std::string inQuotes(std::string_view text);
/// "did you mean 'x'?" if one of the names is close to the word, and otherwise a list of them.
std::string suggestion(std::string_view word, std::span<const std::string> names);

}  // namespace froth::detail
