#include <froth/detail/checks.hpp>
#include <froth/detail/draft_file.hpp>
#include <froth/detail/splat.hpp>
#include <froth/font.hpp>
#include <froth/svg_canvas.hpp>
#include "svg_syntax.hpp"

#include <algorithm>
#include <map>
#include <optional>

namespace froth {
namespace {

using detail::join;
using namespace detail::svg;

/// More sprites than this in one call become a bitmap, since viewers are slow with many images.
constexpr std::size_t mostPlacedImages = 64;

// DejaVu Sans, as shares of the height of a line.
constexpr float emSize = 0.859f;
constexpr float ascent = 0.797f;

/// Sprites of one blend, drawn in software, that will become one image.
class Layer {
public:
    Layer(PixelSize size, Blend blend)
        : size_(size),
          blend_(blend),
          pixels_(static_cast<std::size_t>(size.width) * static_cast<std::size_t>(size.height), blank()) {}

    [[nodiscard]] Blend blend() const { return blend_; }

    void add(const Image& image, std::span<const Sprite> sprites) {
        detail::splat(pixels_, size_, image, sprites, blend_ == Blend::Subtract ? Blend::Alpha : blend_);
    }

    /// The attributes of an image of the part that was drawn on, if any was. `onBlack` makes it opaque.
    [[nodiscard]] std::optional<std::string> attributes(bool onBlack) const {
        Bounds used;
        for (int y = 0; y < size_.height; ++y) {
            for (int x = 0; x < size_.width; ++x) {
                if (at(x, y) != blank()) used.include(Vec2{static_cast<float>(x), static_cast<float>(y)});
            }
        }
        if (used.empty()) return std::nullopt;
        const auto left = static_cast<int>(used.min.x);
        const auto top = static_cast<int>(used.min.y);
        const PixelSize size{static_cast<int>(used.size().x) + 1, static_cast<int>(used.size().y) + 1};
        std::vector<Pixel> part;
        for (int y = top; y < top + size.height; ++y) {
            for (int x = left; x < left + size.width; ++x) {
                Pixel& pixel = part.emplace_back(at(x, y));
                if (onBlack || (blend_ == Blend::None && pixel != blank())) pixel.a = 255;
            }
        }
        return join(" x='", left, "' y='", top, "' width='", size.width, "' height='", size.height, "'",
                    source({size, std::move(part)}));
    }

private:
    [[nodiscard]] Pixel blank() const { return blend_ == Blend::Multiply ? toPixel(Color::white) : Pixel{}; }
    [[nodiscard]] Pixel at(int x, int y) const { return *(pixels_.begin() + std::ptrdiff_t{y} * size_.width + x); }

    PixelSize size_;
    Blend blend_;
    std::vector<Pixel> pixels_;
};

}  // namespace

class SvgCanvas::Document {
public:
    explicit Document(bool opaque) : opaque_(opaque) {}

    /// Whether what has this blend must be given opaque, as it would look on black.
    [[nodiscard]] bool needsBlack(Blend blend) const { return blend == Blend::Add && opaque_; }

    void add(std::string_view text) {
        closeLayer();
        body_ += text;
    }

    void add(std::string_view tag, std::string_view attributes, Blend blend) {
        closeLayer();
        body_ += blended(tag, attributes, blend);
    }

    void addToLayer(PixelSize size, const Image& image, std::span<const Sprite> sprites, Blend blend) {
        if (!layer_ || layer_->blend() != blend) {
            closeLayer();
            layer_.emplace(size, blend);
        }
        layer_->add(image, sprites);
    }

    /// The image is embedded once, however often it is placed.
    void place(const Image& image, const Sprite& sprite) {
        const auto [entry, isNew] = images_.try_emplace(image.identity(), images_.size());
        if (isNew) {
            add(join("<defs><image id='image", entry->second,
                     "' x='-0.5' y='-0.5' width='1' height='1' preserveAspectRatio='none'", source(image),
                     "/></defs>\n"));
        }
        add(join("<use xlink:href='#image", entry->second, "' transform='translate(", number(sprite.position.x), " ",
                 number(sprite.position.y), ") rotate(", number(std::remainder(-sprite.angle, 2 * pi) * 180 / pi),
                 ") scale(", number(sprite.size.x), " ", number(sprite.size.y), ")' opacity='",
                 number(static_cast<float>(sprite.tint.a) / 255), "'/>\n"));
    }

    [[nodiscard]] std::string text() const { return body_ + layerText() + "</svg>\n"; }

private:
    void closeLayer() {
        body_ += layerText();
        layer_.reset();
    }

    [[nodiscard]] std::string layerText() const {
        const auto attributes = layer_ ? layer_->attributes(needsBlack(layer_->blend())) : std::nullopt;
        return attributes ? blended("image", *attributes, layer_->blend()) : "";
    }

    /// Not every viewer can add or subtract, but two of the modes that all have, one after the other, do the same.
    [[nodiscard]] std::string blended(std::string_view tag, std::string_view attributes, Blend blend) const {
        const auto twice = [&](std::string_view first, std::string_view second) {
            const std::size_t id = body_.size();
            const auto use = [id](std::string_view mode) {
                return join("<use xlink:href='#at", id, "' style='mix-blend-mode:", mode, "'/>");
            };
            return join("<defs><", tag, " id='at", id, "'", attributes, "/></defs>", use(first), use(second), "\n");
        };
        if (needsBlack(blend)) return twice("color-dodge", "screen");
        if (blend == Blend::Subtract) return twice("darken", "difference");
        const std::string_view style = blend == Blend::Add        ? " style='mix-blend-mode:screen'"
                                       : blend == Blend::Multiply ? " style='mix-blend-mode:multiply'"
                                                                  : "";
        return join("<", tag, attributes, style, "/>\n");
    }

    bool opaque_;
    std::string body_;
    std::optional<Layer> layer_;
    std::map<std::weak_ptr<const void>, std::size_t, std::owner_less<>> images_;
};

SvgCanvas::SvgCanvas(PixelSize size, const Camera& camera, Color background)
    : Canvas(size, camera), document_(std::make_unique<Document>(background.a >= 1)) {
    detail::require("the background", background);
    const std::string extent = join(" width='", size.width, "' height='", size.height, "'");
    document_->add(join("<?xml version='1.0' encoding='UTF-8'?>\n<svg xmlns='http://www.w3.org/2000/svg' ",
                        "xmlns:xlink='http://www.w3.org/1999/xlink'", extent, " viewBox='0 0 ", size.width, " ",
                        size.height, "' fill-rule='evenodd' stroke-linejoin='bevel' ",
                        "font-family='DejaVu Sans, Verdana, sans-serif' xml:space='preserve'>\n"));
    document_->add("rect", extent + paint("fill", background), Blend::Alpha);
}

SvgCanvas::~SvgCanvas() = default;

std::string SvgCanvas::text() const { return document_->text(); }

void SvgCanvas::save(const std::string& path) const {
    detail::DraftFile file(path);
    file.write(text());
    file.commit();
}

void SvgCanvas::paintPolygon(std::span<const Points> rings, Color color, Blend blend) {
    std::string data;
    for (const Points& ring : rings) data += path(ring, true);
    if (blend == Blend::None || document_->needsBlack(blend)) color = mix(Color::black, color, color.a).withAlpha(1);
    document_->add("path", join(" d='", data, "'", paint("fill", color)), blend);
}

void SvgCanvas::paintStroke(const Points& points, bool closed, Color color, float width) {
    document_->add("path",
                   join(" d='", path(points, closed), "' fill='none'", paint("stroke", color), " stroke-width='",
                        number(width), "'"),
                   Blend::Alpha);
}

void SvgCanvas::paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    const auto untinted = [](const Sprite& sprite) {
        const std::uint8_t alpha = sprite.tint.a;
        return sprite.tint == Pixel{alpha, alpha, alpha, alpha};
    };
    if (blend != Blend::Alpha || sprites.size() > mostPlacedImages || !std::ranges::all_of(sprites, untinted))
        return document_->addToLayer(size(), image, sprites, blend);
    for (const Sprite& sprite : sprites) document_->place(image, sprite);
}

void SvgCanvas::paintText(std::string_view text, Vec2 position, const TextStyle& style) {
    // The length keeps the layout in a viewer that lacks the font.
    const float width = textWidth(text, style.height);
    document_->add(join("<text x='", number(position.x - style.anchor.x * width), "' y='",
                        number(position.y + (ascent - style.anchor.y) * style.height), "' font-size='",
                        number(emSize * style.height), "' textLength='", number(width), "'", paint("fill", style.color),
                        ">", escaped(text), "</text>\n"));
}

}  // namespace froth
