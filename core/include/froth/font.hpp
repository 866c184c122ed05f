#pragma once

#include <froth/image.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace froth {

/// A typeface. It never changes, so copies cost nothing.
class Font {
public:
    /// The built-in one, DejaVu Sans.
    Font() = default;
    /// Reads a TrueType or OpenType file.
    static Font load(const std::string& path);

    /// Of its file; empty for the built-in one.
    [[nodiscard]] std::string path() const;

    /// Whether the two are copies of one font.
    friend bool operator==(const Font&, const Font&) = default;

private:
    friend float textWidth(std::string_view text, float height, const Font& font);
    friend Image textImage(std::string_view text, float height, const Font& font);

    struct Face;
    [[nodiscard]] Face& face() const;

    std::shared_ptr<Face> face_;
};

/// The width in pixels of the longest line of UTF-8 text, when each line is `height` pixels tall.
float textWidth(std::string_view text, float height, const Font& font = {});

/// That text as a white picture, with a margin for letters that overhang. It is empty if the text is, and cut off at
/// `Image::maxSide`. `height` runs from 1 to 1024 pixels.
Image textImage(std::string_view text, float height, const Font& font = {});

namespace detail {

/// Pixels on each side of a `textImage`.
inline int textMargin(float height) { return static_cast<int>(height / 8) + 1; }

/// The parts between line breaks of any system.
std::vector<std::string_view> linesOf(std::string_view text);

}  // namespace detail
}  // namespace froth
