#include <froth/detail/checks.hpp>
#include <froth/detail/media.hpp>
#include <froth/detail/utf8.hpp>
#include <froth/font.hpp>

#include <algorithm>
#include <filesystem>

namespace froth {

struct Font::Face {
    explicit Face(std::string file) : path(std::move(file)), glyphs(detail::openTypeface(path)) {}

    std::string path;
    std::unique_ptr<detail::Typeface> glyphs;
};

Font Font::load(const std::string& path) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(path, error))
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
    return font.face().glyphs->width(detail::fromUtf8(text), height);
}

Image textImage(std::string_view text, float height, const Font& font) {
    const float width = textWidth(text, height, font);
    if (text.empty()) return {};
    const PixelSize size{static_cast<int>(std::clamp(width + 2, 1.0f, float{Image::maxSide})),
                         static_cast<int>(height) + 1};
    return {size, font.face().glyphs->render(detail::fromUtf8(text), height, size)};
}

}  // namespace froth
