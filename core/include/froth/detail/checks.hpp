#pragma once

// The checks behind Froth's error messages: "<what> is <value>, but must be <allowed>".

#include <froth/camera.hpp>
#include <froth/color.hpp>
#include <froth/error.hpp>
#include <froth/vec2.hpp>

#include <concepts>
#include <string>
#include <string_view>

namespace froth::detail {

/// The allowed values of a quantity, both ends included.
struct Allowed {
    float min = -forever;
    float max = forever;
    std::string_view unit{};

    [[nodiscard]] bool holds(float value) const { return value >= min && value <= max && std::isfinite(value); }
};

std::string toText(double value);
std::string toText(Vec2 value);
std::string toText(const Allowed& range);
inline std::string toText(std::string_view text) { return std::string(text); }
template <std::integral T>
std::string toText(T value) {
    return std::to_string(value);
}

template <class... Parts>
std::string join(const Parts&... parts) {
    std::string text;
    ((text += toText(parts)), ...);
    return text;
}

template <class... Parts>
[[noreturn, gnu::cold, gnu::noinline]] void fail(const Parts&... parts) {
    throw Error(join(parts...));
}

inline void require(std::string_view what, float value, const Allowed& range = {}) {
    if (!range.holds(value)) fail(what, " is ", value, ", but must be ", range);
}

/// Holds each axis to the range.
inline void require(std::string_view what, Vec2 value, const Allowed& range = {}) {
    if (!range.holds(value.x) || !range.holds(value.y)) fail(what, " is ", value, ", but each axis must be ", range);
}

void require(std::string_view what, Color color);
void require(std::string_view what, PixelSize size);

/// For a value cast to an enumeration whose last name is `last`.
template <class Enum>
void requireNamed(std::string_view what, Enum value, Enum last) {
    if (value > last) fail(what, " is ", static_cast<int>(value), ", but must be one of the enumeration's names");
}

}  // namespace froth::detail
