#include <froth/detail/checks.hpp>
#include <froth/detail/media.hpp>
#include <froth/detail/packed_files.hpp>
#include <froth/detail/utf8.hpp>
#include <froth/font.hpp>

#include <algorithm>
#include <filesystem>

namespace froth {

struct Font::Face {
    explicit Face(std::string file)
        : path(std::move(file)), glyphs(detail::openTypeface(path, detail::packedFile(path).value_or(""))) {}

    std::string path;
    std::unique_ptr<detail::Typeface> glyphs;
};

Font Font::load(const std::string& path) {
    std::error_code error;
    if (!detail::packedFile(path) && !std::filesystem::is_regular_file(path, error))
        detail::fail("cannot load the font '", path, "': ", error ? error.message() : "it is not a file");
    Font font;
    font.face_ = std::make_shared<Face>(path);
    return font;
}

std::string Font::path() const { return face_ ? face_->path : ""; }

Font::Face& Font::face() const {
    if (face_) return *face_;
    static Face builtIn{""};
    return builtIn;
}

float textWidth(std::string_view text, float height, const Font& font) {
    detail::require("the text's height", height, {1, 1024, "pixels"});
    float widest = 0;
    for (const std::string_view line : detail::linesOf(text))
        widest = std::max(widest, font.face().glyphs->width(detail::fromUtf8(line), height));
    return widest;
}

namespace {

/// Takes as many clear columns off each side, and at most `margin`.
Image withoutSpareMargin(int width, std::span<const Pixel> padded, int margin) {
    int spare = margin;
    for (int i = 0; const Pixel pixel : padded) {
        const int column = i++ % width;
        if (pixel.a > 0) spare = std::min({spare, column, width - 1 - column});
    }
    std::vector<Pixel> pixels;
    int rows = 0;
    for (; !padded.empty(); padded = padded.subspan(static_cast<std::size_t>(width)), ++rows)
        pixels.insert(pixels.end(), padded.begin() + spare, padded.begin() + width - spare);
    return {{width - 2 * spare, rows}, std::move(pixels)};
}

}  // namespace

Image textImage(std::string_view text, float height, const Font& font) {
    const float width = textWidth(text, height, font) + static_cast<float>(2 * detail::textMargin(height));
    if (text.empty()) return {};
    const PixelSize each{static_cast<int>(std::clamp(width + 2, 1.0f, float{Image::maxSide})),
                         static_cast<int>(height) + 1};
    PixelSize size{each.width, 0};
    std::vector<Pixel> pixels;
    for (const std::string_view line : detail::linesOf(text)) {
        if (size.height + each.height > Image::maxSide) break;
        const std::vector<Pixel> own = font.face().glyphs->render(detail::fromUtf8(line), height, each);
        pixels.insert(pixels.end(), own.begin(), own.end());
        size.height += each.height;
    }
    return withoutSpareMargin(size.width, pixels, detail::textMargin(height));
}

std::vector<std::string_view> detail::linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) != std::string_view::npos;) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    lines.push_back(text);
    return lines;
}

}  // namespace froth
