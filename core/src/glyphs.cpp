#include <froth/detail/checks.hpp>
#include <froth/glyphs.hpp>

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_assert(condition) static_cast<void>(0)
#include <stb_truetype.h>
#include <utf8.h>

#include <algorithm>

namespace froth {
namespace detail {

/// The bytes of the font file, which the build embeds.
const unsigned char* builtInFont();

}  // namespace detail

namespace {

const stbtt_fontinfo& font() {
    static const stbtt_fontinfo loaded = [] {
        stbtt_fontinfo info{};
        if (stbtt_InitFont(&info, detail::builtInFont(), 0) == 0) detail::fail("FROTH_FONT was not a TrueType font");
        return info;
    }();
    return loaded;
}

float scaleFor(float height) {
    detail::require("the text's height", height, {1, 1024, "pixels"});
    return stbtt_ScaleForPixelHeight(&font(), height);
}

/// Calls `place(glyph, x)` along the line, and returns its width.
template <class Place>
float layOut(std::string_view text, float scale, Place place) {
    float x = 0;
    int previous = 0;
    for (const char32_t letter : utf8::utf8to32(utf8::replace_invalid(text))) {
        const int glyph = stbtt_FindGlyphIndex(&font(), static_cast<int>(letter));
        x += scale * static_cast<float>(stbtt_GetGlyphKernAdvance(&font(), previous, glyph));
        place(glyph, x);
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font(), glyph, &advance, nullptr);
        x += scale * static_cast<float>(advance);
        previous = glyph;
    }
    return x;
}

}  // namespace

float textWidth(std::string_view text, float height) {
    return layOut(text, scaleFor(height), [](int /*glyph*/, float /*x*/) {});
}

Image textImage(std::string_view text, float height) {
    const float scale = scaleFor(height);
    if (text.empty()) return {};
    const PixelSize size{static_cast<int>(std::min(textWidth(text, height) + 2, float{Image::maxSide})),
                         static_cast<int>(height) + 1};
    int ascent = 0;
    stbtt_GetFontVMetrics(&font(), &ascent, nullptr, nullptr);
    const auto baseline = static_cast<int>(std::lround(static_cast<float>(ascent) * scale));

    std::vector<Pixel> pixels(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height));
    layOut(text, scale, [&](int glyph, float penX) {
        if (penX >= static_cast<float>(size.width)) return;
        PixelSize box;
        int left = 0;
        int top = 0;
        unsigned char* coverage = stbtt_GetGlyphBitmapSubpixel(&font(), scale, scale, penX - std::floor(penX), 0, glyph,
                                                               &box.width, &box.height, &left, &top);
        left += static_cast<int>(penX);
        top += baseline;
        for (int y = std::max(0, top); y < std::min(size.height, top + box.height); ++y) {
            for (int x = std::max(0, left); x < std::min(size.width, left + box.width); ++x) {
                Pixel& pixel = *(pixels.begin() + std::ptrdiff_t{y} * size.width + x);
                const std::uint8_t alpha = std::max(pixel.a, coverage[(y - top) * box.width + x - left]);
                pixel = {alpha, alpha, alpha, alpha};
            }
        }
        stbtt_FreeBitmap(coverage, nullptr);
    });
    return {size, std::move(pixels)};
}

}  // namespace froth
