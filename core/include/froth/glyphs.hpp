#pragma once

#include <froth/image.hpp>

#include <string_view>

namespace froth {

/// The width in pixels of one line of UTF-8 text in the built-in font, when the line is `height` pixels tall.
float textWidth(std::string_view text, float height);

/// That line as a white picture. It is empty if the text is, and cut off at `Image::maxSide`.
/// `height` runs from 1 to 1024 pixels.
Image textImage(std::string_view text, float height);

}  // namespace froth
