#include <froth/detail/digits.hpp>

#include <array>
#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <limits>

namespace froth::detail {
namespace {

using Digits = std::array<char, 32>;

// The tables of `to_chars` would be a tenth of a page's size. A page has only the C locale, so `printf` serves there.
#ifdef __EMSCRIPTEN__

std::string general(double value, int significant) {
    Digits digits{};
    std::snprintf(digits.data(), digits.size(), "%.*g", significant, value);
    return digits.data();
}

template <class Number>
std::string fewest(Number value) {
    for (int count = std::numeric_limits<Number>::digits10;; ++count) {
        std::string text = general(value, count);
        const bool isExact = static_cast<Number>(std::strtod(text.c_str(), nullptr)) == value;
        if (isExact || count == std::numeric_limits<Number>::max_digits10) return text;
    }
}

#else

template <class Number, class... Format>
std::string fewest(Number value, Format... format) {
    Digits digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), value, format...).ptr};
}

std::string general(double value, int significant) { return fewest(value, std::chars_format::general, significant); }

#endif

}  // namespace

std::string withDigits(double value, int significant) { return general(value, significant); }
std::string shortest(float value) { return fewest(value); }
std::string shortest(double value) { return fewest(value); }

}  // namespace froth::detail
