// The bitmap canvas and patterns in a build without Cairo. A polygon becomes a sprite, by FreeType's rasterizer.

#include <froth/bitmap_canvas.hpp>
#include <froth/detail/checks.hpp>
#include <froth/detail/coverage.hpp>
#include <froth/detail/splat.hpp>
#include <froth/pose.hpp>
#include "clip.hpp"
#include "drawing.hpp"

#include <algorithm>

namespace froth {
namespace {

struct Cutout {
    Image image;
    Sprite place;
};

/// The part of the rings that is on the screen, filled with what `pixelAt` gives for a point of that.
template <class PixelAt>
std::optional<Cutout> cutOut(std::span<const Points> rings, PixelSize screen, bool smooth, const PixelAt& pixelAt) {
    Bounds bounds;
    for (const Points& ring : rings) bounds.include(detail::boundsOf(ring));
    bounds = bounds.intersection({{}, detail::extentOf(screen)});
    if (bounds.empty()) return std::nullopt;
    const Vec2 corner{std::floor(bounds.min.x), std::floor(bounds.min.y)};
    const PixelSize area{static_cast<int>(bounds.max.x - corner.x) + 1, static_cast<int>(bounds.max.y - corner.y) + 1};
    std::vector<Pixel> pixels;
    for (int i = 0; const std::uint8_t covered : detail::coverageOf(rings, corner, area)) {
        const int share = smooth ? covered : covered < 128 ? 0 : 255;
        const int row = i / area.width;
        const Pixel full =
            share == 0
                ? Pixel{}
                : pixelAt(corner + Vec2{static_cast<float>(i % area.width) + 0.5f, static_cast<float>(row) + 0.5f});
        const auto part = [share](int channel) { return static_cast<std::uint8_t>((channel * share + 127) / 255); };
        pixels.push_back({part(full.r), part(full.g), part(full.b), part(full.a)});
        ++i;
    }
    return Cutout{{area, std::move(pixels)}, {corner + detail::extentOf(area) / 2, detail::extentOf(area)}};
}

}  // namespace

struct BitmapCanvas::Surface {
    std::vector<Pixel> pixels;
};

BitmapCanvas::BitmapCanvas(PixelSize size, const Camera& camera, Color background)
    : Canvas(size, camera), surface_(std::make_unique<Surface>()) {
    clear(background);
}

BitmapCanvas::~BitmapCanvas() = default;

void BitmapCanvas::clear(Color color) {
    detail::require("the background", color);
    surface_->pixels.assign(static_cast<std::size_t>(size().width) * static_cast<std::size_t>(size().height),
                            toPixel(color));
}

Image BitmapCanvas::image() const { return {size(), surface_->pixels}; }

void BitmapCanvas::paintPolygon(std::span<const Points> rings, Color color, Blend blend) {
    if (const auto cutout =
            cutOut(rings, size(), blend != Blend::None, [pixel = toPixel(color)](Vec2) { return pixel; }))
        paintSprites(cutout->image, {&cutout->place, 1}, blend);
}

void BitmapCanvas::paintStroke(const Points& points, bool closed, Color color, float width) {
    Canvas::paintStroke(points, closed, color, width);
}

void BitmapCanvas::paintSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    detail::splat(surface_->pixels, size(), image, sprites, blend);
}

// It takes the nearest texel. A page draws a pattern this way only to blur it.
void Canvas::paintPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) {
    const Sprite& place = pattern.placement;
    const auto texelOf = [&](float share, int side) {
        const float within = pattern.tiled ? share - std::floor(share) : share;
        return static_cast<int>(std::fmin(std::fmax(within * static_cast<float>(side), 0), side - 1));
    };
    auto cutout = cutOut(rings, size(), !pattern.crisp, [&](Vec2 point) {
        const Vec2 local = Pose{place.position, -place.angle}.toLocal(point);
        return pattern.image.at(texelOf(local.x / place.size.x + 0.5f, pattern.image.size().width),
                                texelOf(local.y / place.size.y + 0.5f, pattern.image.size().height));
    });
    if (!cutout) return;
    cutout->place.tint = place.tint;
    paintSprites(cutout->image, {&cutout->place, 1}, blend);
}

}  // namespace froth
