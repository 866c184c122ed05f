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

/// The width in pixels of one line of UTF-8 text, when the line is `height` pixels tall.
float textWidth(std::string_view text, float height, const Font& font = {});

/// That line as a white picture. It is empty if the text is, and cut off at `Image::maxSide`.
/// `height` runs from 1 to 1024 pixels.
Image textImage(std::string_view text, float height, const Font& font = {});

}  // namespace froth
