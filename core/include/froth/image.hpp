#pragma once

#include <froth/camera.hpp>
#include <froth/color.hpp>

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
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
    /// From rows of pixels, top row first. A saved scene refers to the file at `path`, if one is given.
    Image(PixelSize size, std::vector<Pixel> pixels, std::string path = {});

    /// Reads a PNG, JPEG or BMP file.
    static Image load(const std::string& path);
    /// The same from the bytes of such a file.
    static Image decode(std::string_view bytes, std::string path = {});
    /// The size that they would give, from their header alone.
    static PixelSize measure(std::string_view bytes);
    /// Asks `colorAt` for each pixel's center. Both axes run from -1 to 1, with y up.
    static Image generate(PixelSize size, const std::function<Color(Vec2)>& colorAt);
    /// A white dot that fades toward its rim: how a particle looks by default.
    static const Image& softDot();

    /// Writes a PNG file. If that fails, a file that was there is left whole.
    void savePng(const std::string& path) const;
    /// The bytes of that file.
    [[nodiscard]] std::string toPng() const;

    /// Whether it is no picture.
    [[nodiscard]] bool empty() const { return !data_; }
    /// Of the file that it came from; empty if it was made in memory.
    [[nodiscard]] std::string path() const;
    /// 0 by 0 if it is empty.
    [[nodiscard]] PixelSize size() const;
    /// In rows, top row first.
    [[nodiscard]] std::span<const Pixel> pixels() const;
    /// The pixel `x` from the left and `y` from the top.
    [[nodiscard]] Pixel at(int x, int y) const;

    /// Cuts a sheet into equal frames, row by row from the top left. Its sides must divide evenly.
    [[nodiscard]] std::vector<Image> frames(int columns, int rows = 1) const;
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
