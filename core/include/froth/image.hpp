#pragma once

#include <froth/camera.hpp>
#include <froth/color.hpp>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace froth {

/// A picture. It never changes, so copies share their pixels and cost nothing.
///
///     crate.setLook({.image = Image::load("crate.png")});
class Image {
public:
    /// The most pixels on a side.
    static constexpr int maxSide = 16384;

    /// No picture.
    Image() = default;
    /// From rows of pixels, top row first.
    Image(PixelSize size, std::vector<Pixel> pixels);

    /// Reads a PNG or JPEG file.
    static Image load(const std::string& path);
    /// Asks `colorAt` for each pixel's center. Both axes run from -1 to 1, with y up.
    static Image generate(PixelSize size, const std::function<Color(Vec2)>& colorAt);
    /// A white dot that fades toward its rim: how a particle looks by default.
    static const Image& softDot();

    /// Writes a PNG file. If that fails, a file that was there is left whole.
    void savePng(const std::string& path) const;
    /// The bytes of that file.
    [[nodiscard]] std::string toPng() const;

    [[nodiscard]] bool empty() const { return !data_; }
    [[nodiscard]] PixelSize size() const;
    [[nodiscard]] std::span<const Pixel> pixels() const;
    /// The pixel `x` from the left and `y` from the top.
    [[nodiscard]] Pixel at(int x, int y) const;

    /// The picture at half the size, for drawing it small. It is made once; a single pixel gives itself.
    [[nodiscard]] const Image& halved() const;

    /// The same for all copies, and expired when the last is gone: a key for a canvas's texture cache.
    [[nodiscard]] std::weak_ptr<const void> identity() const { return data_; }

    /// Whether the two are copies of one image.
    friend bool operator==(const Image&, const Image&) = default;

private:
    struct Data;
    std::shared_ptr<Data> data_;
};

}  // namespace froth
