#include <froth/detail/checks.hpp>
#include <froth/font.hpp>

#include <ft2build.h>
#include <utf8.h>
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <algorithm>
#include <filesystem>
#include <mutex>

namespace froth {
namespace detail {

/// The bytes of the font file, which the build embeds.
const unsigned char* builtInFont();
long builtInFontSize();

}  // namespace detail

/// Outlines are read unscaled and unhinted, so that text has the same proportions at every height.
struct Font::Face {
    explicit Face(std::string file) : path(std::move(file)) {
        FT_Library started = nullptr;
        if (FT_Init_FreeType(&started) != 0) detail::fail("FreeType could not start");
        library.reset(started);
        const FT_Error error =
            path.empty() ? FT_New_Memory_Face(started, detail::builtInFont(), detail::builtInFontSize(), 0, &face)
                         : FT_New_Face(started, path.c_str(), 0, &face);
        if (error != 0 || !FT_IS_SCALABLE(face) || face->ascender <= face->descender)
            detail::fail("cannot load the font '", path, "': it is not a whole TrueType or OpenType font");
    }

    [[nodiscard]] float scaleFor(float height) const {
        detail::require("the text's height", height, {1, 1024, "pixels"});
        return height / static_cast<float>(face->ascender - face->descender);
    }

    /// Calls `place(glyph, x)` along the line, and returns its width.
    template <class Place>
    float layOut(std::string_view text, float scale, Place place) {
        const std::scoped_lock lock(mutex);
        float x = 0;
        FT_UInt previous = 0;
        for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
            const FT_UInt glyph = FT_Get_Char_Index(face, letter);
            FT_Vector kerning{};
            FT_Get_Kerning(face, previous, glyph, FT_KERNING_UNSCALED, &kerning);
            x += scale * static_cast<float>(kerning.x);
            place(glyph, x);
            FT_Fixed advance = 0;
            FT_Get_Advance(face, glyph, FT_LOAD_NO_SCALE, &advance);
            x += scale * static_cast<float>(advance);
            previous = glyph;
        }
        return x;
    }

    /// `pen` is in pixels from the bottom left corner.
    void draw(FT_UInt glyph, float scale, Vec2 pen, PixelSize size, std::vector<Pixel>& pixels) const {
        if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_SCALE) != 0 || face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return;
        FT_Outline& outline = face->glyph->outline;
        const FT_Fixed factor = std::lround(scale * 64 * 65536);
        const FT_Matrix matrix{factor, 0, 0, factor};
        FT_Outline_Transform(&outline, &matrix);
        FT_Outline_Translate(&outline, std::lround(pen.x * 64), std::lround(pen.y * 64));

        struct Target {
            Pixel* pixels;
            PixelSize size;
        } target{pixels.data(), size};
        FT_Raster_Params raster{};
        raster.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP;
        raster.clip_box = {0, 0, size.width, size.height};
        raster.user = &target;
        raster.gray_spans = [](int y, int count, const FT_Span* spans, void* user) {
            const Target& into = *static_cast<Target*>(user);
            Pixel* row = into.pixels + std::ptrdiff_t{into.size.height - 1 - y} * into.size.width;
            for (const FT_Span& span : std::span(spans, static_cast<std::size_t>(count))) {
                for (Pixel& pixel : std::span(row + span.x, span.len)) {
                    const std::uint8_t alpha = std::max(pixel.a, span.coverage);
                    pixel = {alpha, alpha, alpha, alpha};
                }
            }
        };
        FT_Outline_Render(library.get(), &outline, &raster);
    }

    std::string path;
    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library{nullptr, FT_Done_FreeType};
    FT_Face face = nullptr;  ///< freed with the library
    std::mutex mutex;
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
    return font.face().layOut(text, font.face().scaleFor(height), [](FT_UInt /*glyph*/, float /*x*/) {});
}

Image textImage(std::string_view text, float height, const Font& font) {
    Font::Face& face = font.face();
    const float scale = face.scaleFor(height);
    if (text.empty()) return {};
    const PixelSize size{static_cast<int>(std::clamp(textWidth(text, height, font) + 2, 1.0f, float{Image::maxSide})),
                         static_cast<int>(height) + 1};
    const float baseline =
        static_cast<float>(size.height) - std::round(static_cast<float>(face.face->ascender) * scale);

    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    face.layOut(text, scale, [&](FT_UInt glyph, float penX) {
        if (penX < static_cast<float>(size.width)) face.draw(glyph, scale, {penX, baseline}, size, pixels);
    });
    return {size, std::move(pixels)};
}

}  // namespace froth
