#pragma once

// The decoders behind `Image` and `Font`. The library froth::media defines them; in a build of the physics alone, each
// throws an `Error` that says so.

#include <froth/camera.hpp>
#include <froth/color.hpp>

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace froth::detail {

/// The size in the header of a PNG, JPEG or BMP file, which may be one that no `Image` can have.
PixelSize measureImage(std::string_view bytes);
/// `size` is what `measureImage` gave, once it has been checked.
std::vector<Pixel> decodeImage(std::string_view bytes, PixelSize size);
std::string encodePng(std::span<const Pixel> pixels, PixelSize size);

/// Lays out and draws one line of text that is `height` pixels tall. Threads may share it.
class Typeface {
public:
    virtual ~Typeface() = default;

    virtual float width(std::u32string_view text, float height) = 0;
    /// In white, cut off at `size`.
    virtual std::vector<Pixel> render(std::u32string_view text, float height, PixelSize size) = 0;
};

/// From the bytes, which must outlast it, or else from the path. An empty path gives the built-in one.
std::unique_ptr<Typeface> openTypeface(const std::string& path, std::string_view bytes);

}  // namespace froth::detail
