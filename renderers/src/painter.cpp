#include <froth/canvas.hpp>
#include <froth/detail/checks.hpp>
#include <froth/font.hpp>
#include <froth/pose.hpp>
#include "clip.hpp"

#include <algorithm>

namespace froth {
namespace {

using namespace detail;

constexpr Allowed allowedCoordinate{-1e25f, 1e25f};
constexpr float widestLine = 4096;

Bounds screenOf(const Canvas& canvas) {
    return {{}, {static_cast<float>(canvas.size().width), static_cast<float>(canvas.size().height)}};
}

Pixel halved(Pixel pixel) {
    const auto half = [](std::uint8_t channel) { return static_cast<std::uint8_t>((channel + 1) / 2); };
    return {half(pixel.r), half(pixel.g), half(pixel.b), half(pixel.a)};
}

}  // namespace

float Painter::scale() const { return units_ == Units::Meters ? canvas_->viewport().pixelsPerMeter() : 1; }

Vec2 Painter::toPixels(Vec2 point) const {
    require("a point to draw", point, allowedCoordinate);
    return units_ == Units::Meters ? canvas_->viewport().toScreen(point) : point;
}

Points Painter::toPixels(const Points& points) const {
    Points pixels(points.size());
    std::ranges::transform(points, pixels.begin(), [this](Vec2 point) { return toPixels(point); });
    return pixels;
}

Points Painter::circleInPixels(Vec2 center, float radius) const {
    require("a circle's radius", radius, {0, allowedCoordinate.max});
    const Vec2 middle = toPixels(center);
    const float size = radius * scale();
    // Enough corners that the sides stay within a tenth of a pixel of the circle.
    Points corners(static_cast<std::size_t>(std::clamp(7 * std::sqrt(size), 12.0f, 2048.0f)));
    for (float turn = 0; Vec2 & corner : corners)
        corner = middle + rotate({size, 0}, 2 * pi * turn++ / static_cast<float>(corners.size()));
    return corners;
}

void Painter::stroke(const Points& pixels, bool closed, Color color, float width) {
    require("a line's color", color);
    require("a line's width", width, {0, widestLine, "pixels"});
    const Bounds window = screenOf(*canvas_).grown(width + 1);
    const Bounds bounds = boundsOf(pixels);
    if (pixels.size() < 2 || !bounds.overlaps(window)) return;
    const Canvas::Batch batch(*canvas_);
    if (encloses(window.grown(widestLine), bounds)) return canvas_->paintStroke(pixels, closed, color, width);
    for (std::size_t i = closed ? 0 : 1; i < pixels.size(); ++i) {
        const Points piece = clipSegment(pixels[(i + pixels.size() - 1) % pixels.size()], pixels[i], window);
        if (!piece.empty()) canvas_->paintStroke(piece, false, color, width);
    }
}

void Painter::fill(std::span<Points> rings, Color color, Blend blend) {
    require("a fill's color", color);
    requireNamed("the blend", blend, Blend::None);
    const Bounds window = screenOf(*canvas_).grown(2);
    std::size_t kept = 0;
    for (Points& ring : rings) {
        const Bounds bounds = boundsOf(ring);
        if (!bounds.overlaps(window)) continue;
        if (!encloses(window, bounds)) ring = clipRing(ring, window);
        if (ring.size() >= 3) std::swap(rings[kept++], ring);
    }
    const Canvas::Batch batch(*canvas_);
    if (kept == 0 || color.a <= 0) return;
    if (blend == Blend::Half)
        return canvas_->paintPolygon(rings.first(kept), color.withAlpha(color.a / 2), Blend::Alpha);
    canvas_->paintPolygon(rings.first(kept), color, blend);
}

void Painter::drawLine(Vec2 from, Vec2 to, Color color, float width) {
    stroke({toPixels(from), toPixels(to)}, false, color, width);
}
void Painter::drawPolyline(const Points& points, Color color, float width) {
    stroke(toPixels(points), false, color, width);
}
void Painter::drawPolygon(const Points& points, Color color, float width) {
    stroke(toPixels(points), true, color, width);
}
void Painter::drawCircle(Vec2 center, float radius, Color color, float width) {
    stroke(circleInPixels(center, radius), true, color, width);
}

void Painter::fillPolygon(const Points& points, Color color, Blend blend) { fillRings({&points, 1}, color, blend); }

void Painter::fillRings(std::span<const Points> rings, Color color, Blend blend) {
    std::vector<Points> pixels(rings.size());
    std::ranges::transform(rings, pixels.begin(), [this](const Points& ring) { return toPixels(ring); });
    fill(pixels, color, blend);
}

void Painter::fillCircle(Vec2 center, float radius, Color color, Blend blend) {
    Points ring = circleInPixels(center, radius);
    fill({&ring, 1}, color, blend);
}

void Painter::fillBounds(const Bounds& bounds, Color color, Blend blend) {
    if (bounds.min.x > bounds.max.x || bounds.min.y > bounds.max.y) return;
    fillPolygon({bounds.min, {bounds.max.x, bounds.min.y}, bounds.max, {bounds.min.x, bounds.max.y}}, color, blend);
}

void Painter::drawText(std::string_view text, Vec2 position, const TextStyle& style) {
    require("TextStyle.height", style.height, {1, 1024, "pixels"});
    require("TextStyle.color", style.color);
    require("TextStyle.anchor", style.anchor, {-100, 100});
    const Vec2 pixel = toPixels(position);
    const std::vector<std::string_view> lines = linesOf(text);
    const float pitch = 1.1f * style.height;
    Vec2 place = pixel - Vec2{0, style.anchor.y * pitch * static_cast<float>(lines.size() - 1)};
    const Canvas::Batch batch(*canvas_);
    for (const std::string_view line : lines) {
        const float longest = style.height * 2 * static_cast<float>(line.size());
        if (!line.empty() && screenOf(*canvas_).grown(longest * (1 + length(style.anchor))).contains(place))
            canvas_->paintText(line, place, style);
        place.y += pitch;
    }
}

void Painter::fillPattern(std::span<const Points> rings, const ImagePattern& pattern, Blend blend) {
    if (pattern.image.empty()) fail("the pattern's image is empty");
    require("Sprite.position", pattern.placement.position);
    require("Sprite.size", pattern.placement.size);
    require("Sprite.angle", pattern.placement.angle);
    requireNamed("the blend", blend, Blend::None);
    ImagePattern shown = pattern;
    Sprite& place = shown.placement;
    place.position = toPixels(place.position);
    place.size *= scale();
    const Vec2 half{std::fabs(place.size.x) / 2, std::fabs(place.size.y) / 2};
    if (!(std::min(half.x, half.y) > 1e-3f && std::max(half.x, half.y) < 1e9f)) return;
    const Pose frame{place.position, -place.angle};
    std::vector<Points> visible;
    for (const Points& ring : rings) {
        Points pixels = clipRing(toPixels(ring), screenOf(*canvas_).grown(2));
        if (!pattern.tiled) {
            for (Vec2& point : pixels) point = frame.toLocal(point);
            pixels = clipRing(pixels, {-half, half});
            for (Vec2& point : pixels) point = frame.toWorld(point);
        }
        if (pixels.size() >= 3) visible.push_back(std::move(pixels));
    }
    if (blend == Blend::Half) place.tint = halved(place.tint);
    const Canvas::Batch batch(*canvas_);
    if (!visible.empty()) canvas_->paintPattern(visible, shown, blend == Blend::Half ? Blend::Alpha : blend);
}

void Painter::drawImage(const Image& image, const Sprite& placement, Blend blend) {
    require("Sprite.position", placement.position);
    require("Sprite.size", placement.size);
    require("Sprite.angle", placement.angle);
    drawSprites(image, {&placement, 1}, blend);
}

void Painter::drawSprites(const Image& image, std::span<const Sprite> sprites, Blend blend) {
    if (image.empty()) fail("the image to draw is empty");
    requireNamed("the blend", blend, Blend::None);
    std::vector<Sprite>& visible = canvas_->visibleSprites_;
    if (visible.size() < sprites.size()) visible.resize(sprites.size());
    const Viewport viewport = canvas_->viewport();
    const Vec2 middle = screenOf(*canvas_).center();
    const float factor = scale();
    const bool inMeters = units_ == Units::Meters;
    Sprite* end = visible.data();
    for (const Sprite& sprite : sprites) {
        const Vec2 position = inMeters ? viewport.toScreen(sprite.position) : sprite.position;
        const Vec2 size = sprite.size * factor;
        const float reach =
            (std::fabs(size.x) + std::fabs(size.y)) / 2 + 1 + sprite.angle * 0;  // NaN unless the angle is finite
        *end = {position, size, sprite.angle, sprite.tint};
        const bool onScreen =
            std::fabs(position.x - middle.x) < middle.x + reach && std::fabs(position.y - middle.y) < middle.y + reach;
        if (onScreen && reach < 1e15f && sprite.tint != Pixel{}) ++end;
    }
    if (blend == Blend::Half) {
        for (Sprite& sprite : std::span(visible.data(), end)) sprite.tint = halved(sprite.tint);
        blend = Blend::Alpha;
    }
    const Canvas::Batch batch(*canvas_);
    if (end != visible.data()) canvas_->paintSprites(image, {visible.data(), end}, blend);
}

}  // namespace froth
