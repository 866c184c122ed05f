#pragma once

#include <cstdint>

namespace froth {

/// A color in sRGB with straight alpha. Each channel runs from 0 to 1.
struct Color {
    float r = 1;  ///< red
    float g = 1;  ///< green
    float b = 1;  ///< blue
    float a = 1;  ///< opacity

    /// From six hex digits: `Color::hex(0xff8800)`.
    static constexpr Color hex(std::uint32_t rgb) {
        const auto channel = [rgb](int shift) { return static_cast<float>((rgb >> shift) & 255) / 255; };
        return {channel(16), channel(8), channel(0)};
    }

    /// From a hue in turns (0 is red, 1/3 green, 2/3 blue), a saturation and a value.
    static Color hsv(float hue, float saturation, float value);

    /// The same color with another opacity.
    [[nodiscard]] constexpr Color withAlpha(float alpha) const { return {r, g, b, alpha}; }

    friend constexpr bool operator==(Color, Color) = default;

    static const Color white;        ///< (1, 1, 1)
    static const Color black;        ///< (0, 0, 0)
    static const Color gray;         ///< (0.5, 0.5, 0.5)
    static const Color red;          ///< (1, 0, 0)
    static const Color orange;       ///< (1, 0.5, 0)
    static const Color yellow;       ///< (1, 1, 0)
    static const Color green;        ///< (0, 1, 0)
    static const Color cyan;         ///< (0, 1, 1)
    static const Color blue;         ///< (0, 0, 1)
    static const Color magenta;      ///< (1, 0, 1)
    static const Color transparent;  ///< black with no alpha
};

inline constexpr Color Color::white{1, 1, 1};
inline constexpr Color Color::black{0, 0, 0};
inline constexpr Color Color::gray{0.5f, 0.5f, 0.5f};
inline constexpr Color Color::red{1, 0, 0};
inline constexpr Color Color::orange{1, 0.5f, 0};
inline constexpr Color Color::yellow{1, 1, 0};
inline constexpr Color Color::green{0, 1, 0};
inline constexpr Color Color::cyan{0, 1, 1};
inline constexpr Color Color::blue{0, 0, 1};
inline constexpr Color Color::magenta{1, 0, 1};
inline constexpr Color Color::transparent{0, 0, 0, 0};

/// One color seen through the other.
constexpr Color operator*(Color a, Color b) { return {a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a}; }

/// `from` at 0, `to` at 1.
constexpr Color mix(Color from, Color to, float share) {
    const auto channel = [share](float a, float b) { return a * (1 - share) + b * share; };
    return {channel(from.r, to.r), channel(from.g, to.g), channel(from.b, to.b), channel(from.a, to.a)};
}

/// A color as images and sprites store it: a byte for each channel, with r, g and b premultiplied by alpha.
struct Pixel {
    std::uint8_t r = 0;  ///< red
    std::uint8_t g = 0;  ///< green
    std::uint8_t b = 0;  ///< blue
    std::uint8_t a = 0;  ///< opacity

    friend constexpr bool operator==(Pixel, Pixel) = default;
};

/// The nearest pixel to `color`.
constexpr Pixel toPixel(Color color) {
    const auto unit = [](float value) { return value > 0 ? (value < 1 ? value : 1) : 0; };
    const auto byte = [](float value) { return static_cast<std::uint8_t>((static_cast<int>(value * 510) + 1) / 2); };
    const float a = unit(color.a);
    return {byte(unit(color.r) * a), byte(unit(color.g) * a), byte(unit(color.b) * a), byte(a)};
}

/// How something that is drawn combines with what is under it. In every mode, a clear pixel leaves that alone.
enum class Blend : std::uint8_t {
    Alpha,     ///< covers it
    Add,       ///< adds light to it
    Half,      ///< gives the mean of the two
    Subtract,  ///< gives its own color minus what is under it
    Multiply,  ///< darkens it, like colored glass
    None,      ///< replaces it
};

}  // namespace froth
