#include <froth/detail/checks.hpp>
#include <froth/detail/media.hpp>
#include <froth/font.hpp>

#include <ft2build.h>
#include FT_ADVANCES_H
#include FT_OUTLINE_H

#include <algorithm>
#include <mutex>

namespace froth::detail {

/// The bytes of the font file, which the build embeds.
std::string_view builtInFont();

namespace {

/// Outlines are read unscaled and unhinted, so that text has the same proportions at every height.
class FreeTypeFace final : public Typeface {
public:
    FreeTypeFace(const std::string& path, std::string_view bytes) {
        FT_Library started = nullptr;
        if (FT_Init_FreeType(&started) != 0) fail("FreeType could not start");
        library_.reset(started);
        const FT_Error error = bytes.empty()
                                   ? FT_New_Face(started, path.c_str(), 0, &face_)
                                   : FT_New_Memory_Face(started, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                                        static_cast<FT_Long>(bytes.size()), 0, &face_);
        if (error != 0 || !FT_IS_SCALABLE(face_) || face_->ascender <= face_->descender)
            fail("cannot load the font '", path, "': it is not a whole TrueType or OpenType font");
    }

    float width(std::u32string_view text, float height) override {
        return layOut(text, scaleFor(height), [](FT_UInt /*glyph*/, float /*x*/) {});
    }

    std::vector<Pixel> render(std::u32string_view text, float height, PixelSize size) override {
        const float scale = scaleFor(height);
        const float baseline =
            static_cast<float>(size.height) - std::round(static_cast<float>(face_->ascender) * scale);
        std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
        layOut(text, scale, [&](FT_UInt glyph, float penX) {
            if (penX < static_cast<float>(size.width))
                draw(glyph, scale, {penX + static_cast<float>(textMargin(height)), baseline}, size, pixels);
        });
        return pixels;
    }

private:
    [[nodiscard]] float scaleFor(float height) const {
        return height / static_cast<float>(face_->ascender - face_->descender);
    }

    /// Calls `place(glyph, x)` along the line, and returns its width.
    template <class Place>
    float layOut(std::u32string_view text, float scale, Place place) {
        const std::scoped_lock lock(mutex_);
        float x = 0;
        FT_UInt previous = 0;
        for (const char32_t letter : text) {
            const FT_UInt glyph = FT_Get_Char_Index(face_, letter);
            FT_Vector kerning{};
            FT_Get_Kerning(face_, previous, glyph, FT_KERNING_UNSCALED, &kerning);
            x += scale * static_cast<float>(kerning.x);
            place(glyph, x);
            FT_Fixed advance = 0;
            FT_Get_Advance(face_, glyph, FT_LOAD_NO_SCALE, &advance);
            x += scale * static_cast<float>(advance);
            previous = glyph;
        }
        return x;
    }

    /// `pen` is in pixels from the bottom left corner.
    void draw(FT_UInt glyph, float scale, Vec2 pen, PixelSize size, std::vector<Pixel>& pixels) const {
        if (FT_Load_Glyph(face_, glyph, FT_LOAD_NO_SCALE) != 0 || face_->glyph->format != FT_GLYPH_FORMAT_OUTLINE)
            return;
        FT_Outline& outline = face_->glyph->outline;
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
        FT_Outline_Render(library_.get(), &outline, &raster);
    }

    std::unique_ptr<FT_LibraryRec_, FT_Error (*)(FT_Library)> library_{nullptr, FT_Done_FreeType};
    FT_Face face_ = nullptr;  ///< freed with the library
    std::mutex mutex_;
};

}  // namespace

std::unique_ptr<Typeface> openTypeface(const std::string& path, std::string_view bytes) {
    return std::make_unique<FreeTypeFace>(path, path.empty() ? builtInFont() : bytes);
}

}  // namespace froth::detail
